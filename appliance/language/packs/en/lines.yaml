# The template of every line. `|` ends a clause: each clause is synthesised on its own, and those
# with no hole, or with one hole that has few values, are rendered ahead.

lines:
  Greeting: Thank you for calling {clinic}.
  OwnGreeting: "{greeting}"
  recorded: Calls are recorded.
  notice: I'm an automated assistant, and this call is transcribed.
  how_can_i_help: How can I help?
  anything_else: Is there anything else?
  what_i_can_do: I can book, move or cancel an appointment, or answer a question.|For a person, say "receptionist" or press zero.
  robot: I'm an automated assistant, not a person.|For a person, say "receptionist" or press zero.
  goodbye: Thank you for calling. Goodbye.
  missed: Sorry, I didn't catch that.
  still_there: Are you still there?
  take_your_time: Take your time.
  starting_over: Let's start again.
  left_as_it_is: I haven't changed anything.
  holding: One moment, please.
  LanguageKey: For English, press {key}.
  CheckIntent: Would you like to {intent}?

  Services: We offer {services}.
  ask_service: Which would you like?
  ask_price_service: Which one would you like the price of?
  one_service_at_a_time: I book one service at a time, so I'll start with the first.
  bad_date: That date has passed, or doesn't match the calendar.
  too_far_ahead: That date has passed this year, or is further ahead than I can book.
  ask_day: Which day and time would suit you?
  time_not_free: That time isn't free.
  part_of_diary: I can only see part of the diary just now.
  just_taken: I'm sorry, that time has just been taken, so I haven't booked it.
  NothingOn: There are no openings|on {day}.
  nothing_then: I have nothing free then.
  nothing_near: I have nothing free near that time.
  no_openings: I can't find an opening for that.
  unknown_clinician: I don't have a clinician of that name.
  NotOfferedBy: "{clinician}|isn't available for that service."
  Offer: "{times}."
  ask_which_time: Which would suit you?
  ask_this_time: Would that suit you?
  WhoIsFree: On {slot.day},|at {slot.time},|you can see {clinicians}.
  ask_clinician: Who would you prefer?
  IsFree: "{slot.clinician}|is free|on {slot.day},|at {slot.time}."

  ask_who: Is this for you, or for someone else?
  ask_name: What is the patient's full name?
  ask_last_name: And the last name?
  ask_name_again: Please say the full name once more.
  ask_spelling: Please spell the first name, and then the last name.
  ask_birth_date: And the date of birth?
  ask_birth_date_again: Please say the date of birth again, or key it in.
  ask_postcode: For security, what is the postcode on file?
  ask_been_before: Has the patient been to us before?
  ask_phone: What is the best phone number to reach you on?
  keypad_hint: You can also key it in, and then press hash.
  not_confirmed: I haven't been able to confirm those details.

  menu_prescriptions: Prescriptions.
  menu_person: Reception.
  Disclosure: This is an automated call|from {provider},|and it is transcribed.
  CheckSurgery: Have I reached|{surgery}?
  sorry_wrong_number: I'm sorry, I have the wrong number.|Goodbye.
  OrderFor: I'd like to order repeat medication|for {resident.name},|date of birth {resident.birth_date}.
  ask_has_record: Do you have their record?
  SpellResident: The last name is spelled|{resident.family_letters}.
  ResidentAddress: The address is|{resident.address}.
  ResidentNumber: The number is|{resident.number}.
  OurNumber: You can reach our staff on|{phone}.
  no_such_detail: I'm sorry, I don't have that.
  no_health_details: I don't have any details of their health.|Our care staff can help with that.
  ReadItem: I'd like to order|{medicine.name},|{medicine.strength},|quantity {medicine.quantity}.
  SpellItem: Mine is spelled|{medicine.letters}.
  ask_got_that: Can you do that one?
  ask_same_spelling: Is yours the same, letter for letter?|Please say yes or no.
  ask_say_it_back: To be safe, please read back what you have.
  leave_that_one: I can't confirm that one.|Please don't order it, or anything in its place.
  noted_problem: Thank you, I've noted that.
  only_the_list: I can only order what I read out.|Please don't add or change anything.
  ask_reference: That's the whole list.|Is there a reference for the order?
  ask_reference_again: Please say the reference again, one character at a time.
  CheckReference: I have the reference as|{reference}.|Is that right?
  staff_will_ring: Our staff will follow this up.
  thanks_goodbye: Thank you. Goodbye.

  AlreadyHas: There is already an appointment|on {appointment.day},|at {appointment.time}.|This would be another.
  ReadBack: I can book the {slot.service}|on {slot.day},|at {slot.time},|with {slot.clinician},|{slot.site}|for {patient.name}.
  Registration: I'll register the patient as new.|The first name is spelled {patient.given_letters}.|The last name is spelled {patient.family_letters}.|The date of birth is {patient.birth_date},|and the phone number is {patient.phone}.
  ReadBackMove: I can move the appointment|for {patient.name},|on {appointment.day},|at {appointment.time}.|It would now be|on {slot.day},|at {slot.time},|with {slot.clinician},|{slot.site}.
  ReadBackCancel: I can cancel the {appointment.service}|on {appointment.day},|at {appointment.time},|for {patient.name}.
  ask_consent: Shall I go ahead?
  ask_clear_answer: Shall I go ahead? Please say yes or no.
  ask_change: What would you like to change?
  Booked: That's booked,|on {receipt.day},|at {receipt.time},|with {receipt.clinician}.
  Moved: That's moved.|The appointment is now|on {receipt.day},|at {receipt.time},|with {receipt.clinician}.
  Cancelled: That's cancelled.
  already_written: That had already gone through when you spoke.

  Upcoming: There is an appointment|on {appointment.day},|at {appointment.time},|with {appointment.clinician},|{appointment.site}.
  more_appointments: There are more after that.
  no_appointments: I can't see any upcoming appointments.
  ask_which_appointment: Which one do you mean?
  Price: The price of the {service}|is {price}.
  NoPrice: I don't have a price for the {service}.|The clinic will confirm the cost at the visit.
  Cover: The plan on file is|{plan}.
  no_plan: I can't see an insurance plan on file.
  Quote: "{passage}"
  no_answer: I don't have an answer to that.
  not_by_phone: That can't be booked over the phone.
  offer_person: Would you like to speak to a person?

  Emergency: This could be an emergency.|Please hang up and call {emergency_number} now.|I can't send an ambulance.
  Crisis: I'm really sorry you're going through this.|You can call {crisis_number} at any time, to talk to someone who can help.|If anyone is in danger now, please call {emergency_number}.
  IfUrgent: In an emergency, hang up and call {emergency_number}.
  needs_deposit: That appointment needs a deposit, which I can't take.
  needs_staff: A member of staff needs to help with that.
  needs_clinician: I can't give clinical advice.
  diary_failed: I can't reach the appointment book just now.
  not_written: I couldn't make that change, so nothing has changed.
  write_unknown: I can't tell whether that went through, so staff will need to check it.
  trouble: I'm sorry, I'm not managing to help.
  fault: I'm sorry, I have a technical problem.
  transferring: I'm transferring you to a person now.
  nobody_answered: I'm sorry, nobody could take the call.
  closed: The clinic is closed at the moment.
  ask_message: I can take a message.|Please say your name, and what it's about.
  ask_same_number: Can we call you back on the number you're calling from?
  CheckNumber: The number I have is|{phone}.|Is that right?
  message_saved: I've left that for the staff.
  Reopens: They will see it when the clinic opens|on {day}.
  message_failed: I'm sorry, I couldn't save that. Please call again later.

  staff_press_one: This is the automated receptionist, with a caller for you.|Press one to take the call.
  StaffReason: "{reason}."
  StaffLanguage: The caller speaks {language}.
  StaffPatient: The patient is {patient.name}.
  staff_verified: Their identity is verified.
  staff_unverified: Only their name and date of birth are checked.
  staff_unidentified: The caller is not identified.
  StaffWants: They wanted to {intent}.
  staff_urgent_item: This is the automated receptionist. An urgent call has not been claimed.|Press one to take it on.
  StaffNumber: Their number is|{phone}.
  staff_see_worklist: The rest is on the worklist.
  staff_connecting: Connecting you now.
  staff_caller_left: The caller has hung up. The call is on the worklist.

country_lines:
  US:
    ask_postcode: For security, what is the zip code on file?
    keypad_hint: You can also key it in, and then press pound.

# How holes are filled. Dates and times use Unicode date patterns.
formats:
  day: {month_first: "EEEE, MMMM '{ordinal}'", day_first: "EEEE 'the {ordinal} of' MMMM"}
  birth_date: {month_first: "MMMM '{ordinal}', y", day_first: "'the {ordinal} of' MMMM y"}
  time: "h:mm a"
  ordinals: {one: "{n}st", two: "{n}nd", few: "{n}rd", other: "{n}th"}
  first_time: On {day},|I have an opening|at {time}
  next_day: ",|or on {day},|at {time}"
  next_time: ",|at {time}"
  last_time: ",|or at {time}"
  site: at {site},
  and_more: more
  some_service: appointment
  some_clinician: the clinic

intents:
  book: book an appointment
  move: move an appointment
  cancel: cancel an appointment
  lookup: check when an appointment is
  price: hear a price
  insurance: check the insurance on file
  services: hear our services
  question: ask a question about the clinic
  message: leave a message

reasons:
  emergency: This may be an emergency
  self_harm: The caller may be at risk of self-harm
  clinical: The caller has a clinical question
  person: The caller asked for a person
  professional: A health professional is calling
  relay: This is a relay call
  results: The call is about test results
  refill: The call is about a prescription
  complaint: The caller has a complaint
  no_transcription: The caller objects to being transcribed
  language: The caller needs another language
  benefits: The call is about insurance benefits
  not_understood: I couldn't understand the caller
  circles: The conversation was going in circles
  no_answer_in_documents: I had no answer to the caller's question
  identity: I couldn't match the patient to one record
  proxy: The caller is acting for someone else
  deposit: The appointment needs a deposit
  staff_only: Only staff can book this service
  prescription: This is about a prescription order
  late_change: This is a change at short notice
  booking_cap: The caller has reached the limit of bookings for one call
  no_openings: I found no openings
  diary_failed: I couldn't read or change the appointment book
  write_unknown: A change to the appointment book may or may not have gone through
  objection: The caller objected after a change had gone through
  unconfirmed_write: The caller left before hearing whether a change went through
  fault: I had a technical problem
  hung_up: The caller hung up part of the way through
  message: The caller left a message

# Rewrites for the voice alone, in order.
pronounce:
  - ['\bDr\.', Doctor]
  - ['(?i)(?<=\d) ?mg\b', ' milligrams']
  - ['(?i)(?<=\d) ?(mcg|[uµμ]g)\b', ' micrograms']
  - ['(?i)(?<=[\d/]) ?ml\b', ' millilitres']
  - ['(?<=\d) ?g\b', ' grams']
  - ['(?i)(?<=\d) ?iu\b', ' units']
  - ['(?<=grams) ?/ ?|(?<=units) ?/ ?', ' per ']
  # Down a telephone line, AM and PM are too easily taken for each other.
  - ['\b12:00\sPM\b', 12 noon]
  - ['(?<=:\d\d)\sAM\b', ' in the morning']
  - ['\b((?:12|[1-5]):\d\d)\sPM\b', '\1 in the afternoon']
  - ['(?<=:\d\d)\sPM\b', ' in the evening']
  - [':00(?= in the)', " o'clock"]
  - [':00\b', '']
  - ['(\d):0(\d)', '\1 oh \2']
  - ['(\d):(\d\d)', '\1 \2']
  - ['\$([\d,]+)\.(\d\d)', '\1 dollars and \2 cents']
  - ['[A-Z]*\$([\d,]*\d)', '\1 dollars']
  - ['£([\d,]+)\.(\d\d)', '\1 pounds \2']
  - ['£([\d,]*\d)', '\1 pounds']
  - ['€([\d,]+)\.(\d\d)', '\1 euros \2']
  - ['€([\d,]*\d)', '\1 euros']
  - ['(?<=call )(\d)(\d)(\d)(\d)?(\d)?(\d)?\b', '\1 \2 \3 \4 \5 \6']
  - ['\b19([1-9]\d)\b', '19 \1']
  - ['\b190(\d)\b', '19 oh \1']

# What the recogniser is told has just been said, which steers its spelling and style.
prompts:
  intent: Hello, I'd like to book, move or cancel an appointment for {services}, on {day} at 10 o'clock.
  service: An appointment for {services}.
  # No whole day and time, which the recogniser would finish for the caller.
  when: Tuesday the 14th, 4:30, Thursday morning, the first one, one o'clock.
  clinician: "{clinicians}, anyone."
  patient: It's for me, or for my son.
  name: My name is John Smith.
  spelling: J-O-H-N, S-M-I-T-H.
  birth_date: My date of birth is June fifth, nineteen forty-eight. Six, five, forty-eight.
  birth_date_again: January, February, March, April, August, September, November. I was born on June 5th, 1948.
  phone: My number is six one seven, five five five, oh one four two.
  postcode: My zip code is oh two one three nine.
  yes_no: Yes. No.
  message: Please call me back.
  menu: Repeat prescriptions and medicines. For appointments, press 1. Please hold. Hello, how can I help?
  surgery: Yes. No.
  # Never the item's own name: told that, the recogniser writes it for its twin, or drops it.
  item: "The prescription: okay, yes. Five milligrams."
  reference: Yes. No. The reference is K, T, dash, 5, 9, 3, star, hash.
