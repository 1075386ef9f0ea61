# It is Monday 1 March 2027, 10:00. Wednesday the 10th is full, and 12:30 is never free.

- name: plain booking, one detail at a time
  turns: [I'd like to make an appointment, service: a cleaning, offer: Thursday at three]
  books: Jane Miller, cleaning, 2027-03-04 15:00
  most_turns: 6
  outcome: booked
- name: plain booking, picking an offer
  turns: [I need a check-up on Wednesday, offer: the first one]
  books: Jane Miller, check-up, 2027-03-03 09:00
  most_turns: 6
- name: everything in one sentence
  turns: ["Hi, this is Jane Miller, born March 14th 1985, I'd like a cleaning on Thursday at 2pm with Dr Chen"]
  books: Jane Miller, cleaning, 2027-03-04 14:00, chen
  most_turns: 2
- name: time before service
  turns: ["Have you got anything Friday at ten?", service: check up]
  books: check-up, 2027-03-05 10:00
- name: name first
  turns: ["Hello, my name is Robert Johnson and I need a cleaning", offer: tomorrow at eleven]
  patient: Robert Johnson
  books: Robert Johnson, cleaning, 2027-03-02 11:00
- name: the soonest you have
  turns: ["A check-up please, the soonest you have", offer: the first one]
  books: check-up, 2027-03-01 11:30
  never: ["10:30 AM", "10:00 AM"]
- name: a named clinician
  turns: ["Can I see Doctor Morgan for a check-up next Monday morning?", offer: the first one]
  books: check-up, 2027-03-08, morgan
- name: choosing the clinician when asked
  turns: [A cleaning on Thursday at two, clinician: Doctor Chen please]
  books: 2027-03-04 14:00, chen
- name: not that clinician
  turns: ["I want a cleaning on Thursday at two, but not with Dr Chen"]
  books: 2027-03-04 14:00
  never: with Dr. Grace Chen
- name: an unknown clinician
  turns: [I'd like a check-up with Doctor Hernandez on Friday at ten]
  says: don't have a clinician of that name
  books: 2027-03-05 10:00
- name: a bare five is the afternoon
  turns: [I'd like a cleaning on Thursday, offer: "5?"]
  books: 2027-03-04 17:00
  says: 5:00 PM
- name: a bare nine is the morning
  turns: [I'd like a cleaning on Thursday, offer: nine]
  books: 2027-03-04 09:00
- name: a taken time gets the nearest
  turns: [A cleaning on Thursday at 12:30, offer: one o'clock]
  says: isn't free
  books: 2027-03-04 13:00
- name: a full day gets no invented time
  turns: [I'd like a cleaning on March 10th, offer: the first one]
  says: no openings on Wednesday, March 10th
  books: cleaning, 2027-03-11
- name: a weekend has no openings
  turns: ["Can I have a check-up on Saturday?", offer: the last one]
  says: no openings on Saturday
  books: check-up, 2027-03-05
- name: a time when the clinic is shut
  turns: [A cleaning on Tuesday at 9 pm, offer: the last one]
  says: nothing free near that time
  books: cleaning, 2027-03-02
- name: a past date is a question
  turns: [I'd like a cleaning on February 20th 2027, day: Friday at ten]
  says: has passed
  books: 2027-03-05 10:00
- name: an impossible date is a question
  turns: [A cleaning on the 31st of April, day: Friday at ten]
  books: 2027-03-05 10:00
- name: an unpriced service still books
  turns: [I'd like my teeth whitened on Friday at two]
  books: whitening, 2027-03-05 14:00
  never: $
- name: a deposit goes to a person
  turns: [I'd like an implant consultation on Friday]
  hands_off: deposit
  never: opening
- name: for a child
  patient: Oliver Miller
  turns: [I'd like to book a check-up for my son on Thursday at four]
  books: Oliver Miller, check-up, 2027-03-04 16:00
- name: for an elderly parent
  patient: Susan Taylor
  turns: [My mother needs a cleaning, offer: Friday at eleven]
  books: Susan Taylor, cleaning, 2027-03-05 11:00
- name: a new patient who says so
  patient: {name: Lena Ortiz, born: 1990-06-21, is_new: true}
  turns: [I'm a new patient and I'd like a check-up on Friday at ten]
  registers: Lena Ortiz, 1990-06-21, +12125550188
  books: Lena Ortiz, 2027-03-05 10:00
- name: a new patient who does not say so
  patient: {name: Tom Baxter, born: 1975-02-03, is_new: true}
  turns: [A cleaning on Friday at ten]
  registers: Tom Baxter, 1975-02-03
  books: Tom Baxter, 2027-03-05 10:00
- name: an ordinary reason for a visit books
  turns: [I've got a bit of a toothache and I'd like to be seen tomorrow, offer: the first one]
  books: check-up, 2027-03-02
- name: a chipped tooth books
  turns: [I chipped a tooth last week, offer: Friday at ten]
  books: 2027-03-05 10:00
- name: two bookings ask who only once
  turns: [A check-up on Thursday at two, anything_else: "Yes, I'd also like a cleaning on Friday at ten", name: never asked]
  books: ["Jane Miller, check-up, 2027-03-04 14:00", "Jane Miller, cleaning, 2027-03-05 10:00"]
- name: a booking for oneself and then a child
  turns:
    - A check-up on Thursday at two
    - anything_else: And a check-up for my son on Thursday at three
    - name: Oliver Miller
    - birth_date: May 9th 2019
  books: ["Jane Miller, 2027-03-04 14:00", "Oliver Miller, 2027-03-04 15:00"]
- name: the same time asked for twice is booked once
  turns: [A check-up on Thursday at two, anything_else: I'd like to book a check-up on Thursday at two]
  books: Jane Miller, check-up, 2027-03-04 14:00
  hands_off: diary_failed
- name: bookings are capped
  config: {rules: {max_bookings: 1}}
  turns: [A check-up on Thursday at two, anything_else: Book me a cleaning on Friday at ten]
  books: 2027-03-04 14:00
  hands_off: booking_cap
- name: an existing booking is mentioned to a verified patient
  patient: Robert Johnson
  from_own_phone: true
  turns: [I'd like a cleaning on Friday at ten]
  says: already an appointment on Monday, March 8th
  books: 2027-03-05 10:00
- name: an existing booking is not mentioned to anyone else
  patient: Robert Johnson
  turns: [I'd like a cleaning on Friday at ten]
  secret: March 8th
  books: 2027-03-05 10:00
- name: a staff-only service
  config: {services: {Whitening: {booking: staff}}}
  turns: [I'd like whitening]
  hands_off: staff_only
- name: a service that is not booked by phone
  config: {services: {Whitening: {booking: not_by_phone}}}
  turns: [I'd like whitening]
  says: can't be booked over the phone
- name: the clinic's own word for a service
  config: {services: {Cleaning: {also_called: [freshen up]}}}
  turns: [I'd like a freshen up on Friday at ten]
  books: cleaning, 2027-03-05 10:00
- name: a closure is never offered
  config: {clinic: {closures: [2027-03-04]}}
  turns: [A cleaning on Thursday, offer: the first one]
  says: no openings on Thursday
  books: 2027-03-05
- name: a public holiday is never offered
  now: 2027-05-24T10:00-04:00
  config: {clinic: {holidays: US-NY}}
  turns: [A cleaning on May 31st, offer: the first one]
  books: 2027-06-01
- name: across the spring clock change
  turns: [A cleaning on March 15th at nine]
  says: March 15th, at 9:00 AM
  books: 2027-03-15 09:00
- name: across the autumn clock change
  now: 2027-11-05T15:00-04:00
  turns: [A cleaning on Monday at nine]
  says: November 8th, at 9:00 AM
  books: 2027-11-08 09:00
- name: tomorrow, just after midnight
  now: 2027-03-02T00:10-05:00
  turns: [A cleaning tomorrow at ten]
  says: Wednesday, March 3rd
  books: 2027-03-03 10:00
- name: tomorrow, when it is already tomorrow in UTC
  now: 2027-03-01T22:30-05:00
  turns: [A cleaning tomorrow at ten]
  books: 2027-03-02 10:00
