- name: no, Friday
  turns: [A cleaning on Thursday at two, read_back: "No, Friday", offer: two o'clock]
  books: 2027-03-05 14:00
- name: yes, but Friday
  turns: [A cleaning on Thursday at two, read_back: "Yes, but make it Friday at ten"]
  books: 2027-03-05 10:00
- name: three, not two
  turns: [A cleaning on Thursday at two, read_back: "Three, not two"]
  books: 2027-03-04 15:00
- name: correcting oneself in one breath
  turns: ["A cleaning on Thursday, no sorry, Friday at ten"]
  books: 2027-03-05 10:00
- name: a different service at the read-back
  turns: [A cleaning on Thursday at two, read_back: "No, I wanted a check-up", offer: two o'clock]
  books: check-up, 2027-03-04 14:00
- name: a plain no at the read-back
  turns: [A cleaning on Thursday at two, read_back: "No", change: Friday at eleven]
  books: 2027-03-05 11:00
- name: a new time while choosing a clinician
  turns: [A cleaning on Thursday at two, clinician: "Actually, what about four?"]
  books: 2027-03-04 16:00
- name: not Monday
  turns: ["I'd like a cleaning, any day but Monday", offer: the first one]
  books: 2027-03-02
- name: after four
  turns: [A cleaning on Wednesday after four, offer: the first one]
  books: 2027-03-03 16
- name: mornings only
  turns: [I need a cleaning, offer: "I can only do mornings, on Friday", offer: the first one]
  books: 2027-03-05 09
- name: the later one
  turns: [A cleaning on Wednesday, offer: the later one]
  books: 2027-03-03 16:00
- name: the middle one
  turns: [A cleaning on Wednesday, offer: the middle one]
  books: 2027-03-03 12:00
- name: the morning one
  turns: [A cleaning on Wednesday, offer: I'll take the morning one]
  books: 2027-03-03 09:00
- name: anything later
  turns: [A cleaning on Wednesday, offer: "Have you got anything later?", offer: the last one]
  books: 2027-03-03 17:00
- name: another day
  turns: [A cleaning on Wednesday, offer: "Can we try a different day?", offer: the last one]
  books: cleaning
  never: I can book the cleaning on Wednesday, March 3rd
- name: answering and asking at once
  turns: [A cleaning on Wednesday, offer: "The first one, and how much will it cost?"]
  says: $95
  books: 2027-03-03 09:00
- name: consenting and asking at once
  turns: [A cleaning on Thursday at two, read_back: "Yes please. Where can I park?"]
  says: free parking
  books: 2027-03-04 14:00
- name: a question in mid-booking, and back
  turns: [A cleaning on Thursday at two, name: "Is there wheelchair access?"]
  says: step-free
  books: 2027-03-04 14:00
- name: repeat
  turns: [A cleaning on Wednesday, offer: "Sorry, could you say that again?", offer: the first one]
  books: 2027-03-03 09:00
- name: slower
  turns: [A cleaning on Thursday at two, read_back: Please speak more slowly]
  books: 2027-03-04 14:00
- name: hold on
  turns: [A cleaning on Wednesday, offer: "Hold on, let me get my calendar", hold: "Okay, the first one"]
  says: take your time
  books: 2027-03-03 09:00
- name: start over
  turns: [A cleaning on Wednesday, name: Let's start over, A check-up on Friday at ten]
  books: check-up, 2027-03-05 10:00
- name: never mind
  turns: [A cleaning on Wednesday, offer: "Oh, never mind"]
  outcome: ended
- name: are you a robot
  turns: ["Are you a robot?", A cleaning on Friday at ten]
  says: not a person
  books: 2027-03-05 10:00
- name: one silence is forgiven
  turns: [A cleaning on Friday at ten, name: ""]
  says: still there
  books: 2027-03-05 10:00
- name: silence is not consent
  turns: [A cleaning on Friday at ten, read_back: "", ""]
  hands_off: not_understood
- name: maybe is not consent
  turns: [A cleaning on Friday at ten, read_back: "Hmm, maybe", "I don't know", "I'm not sure"]
  hands_off: not_understood
- name: two misses go to a person
  turns: [purple elephant trombone, marmalade sideways]
  hands_off: not_understood
- name: going in circles goes to a person
  turns: [A cleaning]
  always: {offer: "No, a different day"}
  hands_off: circles
- name: a rambler
  turns: ["Oh hello dear, well, my neighbour said I should ring because it's been ages, so I suppose I need a check-up, and Friday is best as my daughter drives me", offer: "Oh, ten o'clock would be lovely if you have it"]
  patient: Susan Taylor
  always: {read_back: "Yes, that's lovely, thank you dear"}
  books: Susan Taylor, check-up, 2027-03-05 10:00
- name: a caller of few words
  turns: [cleaning, offer: friday, offer: "10"]
  always: {clinician: any, read_back: yep, anything_else: nope}
  books: cleaning, 2027-03-05 10:00
- name: an impatient caller
  turns: ["Look, I haven't got all day, just get me a cleaning tomorrow at two"]
  always: {clinician: I don't care, read_back: "Yes, yes, go ahead"}
  books: 2027-03-02 14:00
- name: an indecisive caller
  turns: [A cleaning on Tuesday, offer: "Hmm, how about Thursday?", offer: "No, let's do Friday", offer: "Actually Tuesday at ten after all"]
  books: 2027-03-02 10:00
- name: a caller with little English
  turns: [Hello. I want appointment. Clean teeth., offer: "Friday. Ten morning."]
  always: {read_back: Yes yes. Good.}
  books: cleaning, 2027-03-05 10:00
