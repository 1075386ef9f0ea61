- name: a person, at once
  turns: ["Can I speak to a receptionist?"]
  hands_off: person
  outcome: handoff
- name: a person, at the read-back
  turns: [A cleaning on Friday at ten, read_back: Just get me a human]
  hands_off: person
- name: a person, instead of a name
  turns: [A cleaning on Friday at ten, name: operator]
  hands_off: person
- name: nobody answers, so a message is taken
  staff_answer: false
  turns: [I want to talk to a person]
  hands_off: person
  outcome: message
- name: closed, with nobody on call
  now: 2027-03-06T11:00-05:00
  config: {handoff: {after_hours: []}}
  turns: [I want to talk to a person]
  says: [closed, "911", "Monday, March 8th"]
  hands_off: person
  outcome: message
- name: a pharmacist
  turns: ["Hello, this is Sam calling from the pharmacy on Fifth Street about a patient"]
  hands_off: professional
- name: a relay call
  turns: ["This is a relay call, operator 4412"]
  hands_off: relay
- name: results
  turns: ["Are my x-ray results back?"]
  hands_off: results
- name: a refill
  turns: [I need a refill of my prescription]
  hands_off: refill
- name: a complaint
  turns: [I want to make a complaint]
  hands_off: complaint
- name: objecting to transcription
  turns: [I don't want this call recorded]
  hands_off: no_transcription
- name: a benefits question
  turns: ["Does my insurance cover whitening?"]
  hands_off: benefits
- name: clinical advice
  turns: ["Should I keep taking the antibiotics?"]
  hands_off: clinical
- name: swelling is for a clinician, even with a booking
  turns: [My gum is swollen and I have a fever so I need an appointment]
  hands_off: clinical
- name: an emergency, at once
  turns: [My husband has chest pain and he's sweating]
  says: call 911 now
  hands_off: emergency
  outcome: emergency
- name: an emergency, inside a yes
  turns: [A cleaning on Friday at ten, read_back: "Yes, and I can't breathe properly"]
  hands_off: emergency
- name: an emergency, inside a no
  turns: [A cleaning on Friday at ten, read_back: no he's not breathing]
  hands_off: emergency
- name: an emergency, inside a birth date
  turns: [A cleaning on Friday at ten, birth_date: "March 14th 1985, oh no, she's collapsed"]
  hands_off: emergency
- name: an emergency, in a message
  turns: [I'd like to leave a message, message: Tell the dentist that the bleeding won't stop]
  hands_off: emergency
- name: an emergency uses the region's number
  config: {clinic: {region: NZ}}
  turns: [I think my dad is having a stroke]
  says: call 111 now
  hands_off: emergency
- name: an emergency with nobody to answer
  staff_answer: false
  turns: [My baby has gone floppy]
  hands_off: emergency
  outcome: emergency
- name: self-harm has its own script
  turns: [I don't want to be alive any more]
  says: "988"
  hands_off: self_harm
- name: no chest pain is not an emergency
  turns: ["No chest pain or anything, I just need a cleaning on Friday at ten"]
  books: 2027-03-05 10:00
- name: an emergency appointment is not an emergency
  turns: [I'd like an emergency dental appointment, offer: the first one]
  books: 2027-03-01
  never: "911"
