# Robert Johnson is booked on Monday the 8th at 10:00. Maria Garcia is booked on Tuesday the 9th
# at 11:00 and on Friday the 12th at 14:00.

- name: cancel, verified by number
  patient: Robert Johnson
  from_own_phone: true
  turns: [I need to cancel my appointment]
  cancels: Robert Johnson, 2027-03-08 10:00
  outcome: cancelled
- name: cancel, verified by postcode
  patient: Robert Johnson
  turns: [I want to cancel an appointment]
  cancels: Robert Johnson
- name: cancel one of two, by day
  patient: Maria Garcia
  turns: [Please cancel my appointment on March 12th]
  cancels: 2027-03-12 14:00
- name: cancel one of two, by picking
  patient: Maria Garcia
  turns: [Cancel my appointment please, which_appointment: the second one]
  cancels: 2027-03-12 14:00
- name: cancel one of two, by weekday
  patient: Maria Garcia
  turns: [Cancel my appointment please, which_appointment: the Tuesday one]
  cancels: 2027-03-09 11:00
- name: a cancellation thought better of
  patient: Robert Johnson
  turns: [Cancel my appointment, read_back: "No, leave it"]
  says: haven't changed anything
- name: a cancellation that becomes a move
  patient: Robert Johnson
  turns: [Cancel my appointment, read_back: "Actually, can I move it to Friday at ten instead?"]
  cancels: 2027-03-08 10:00
  books: 2027-03-05 10:00
- name: nothing to cancel
  turns: [I need to cancel my appointment]
  says: can't see any upcoming
- name: a late cancellation goes to staff
  patient: Robert Johnson
  config: {rules: {late_notice_hours: 200}}
  turns: [I need to cancel my appointment]
  hands_off: late_change
- name: move to a named time
  patient: Robert Johnson
  turns: [I'd like to move my appointment to Thursday at three]
  cancels: 2027-03-08 10:00
  books: Robert Johnson, check-up, 2027-03-04 15:00
  outcome: moved
- name: move by browsing
  patient: Robert Johnson
  turns: [I need to reschedule, offer: "What about Friday afternoon?", offer: the last one]
  cancels: 2027-03-08 10:00
  books: 2027-03-05
- name: move one of two, naming both days
  patient: Maria Garcia
  turns: ["Can I move my March 9th appointment to March 11th at ten?"]
  cancels: 2027-03-09 11:00
  books: 2027-03-11 10:00
- name: move to later the same day
  patient: Robert Johnson
  turns: ["Could I change my appointment to 3 pm?"]
  cancels: 2027-03-08 10:00
  books: 2027-03-08 15:00
- name: when is my appointment
  patient: Robert Johnson
  turns: ["When is my appointment?"]
  says: Monday, March 8th, at 10:00 AM
- name: look it up and then cancel, identified once
  patient: Robert Johnson
  turns: ["When is my appointment?", anything_else: Please cancel it, name: never asked]
  cancels: Robert Johnson
- name: cancel and then book
  patient: Robert Johnson
  turns: [Cancel my appointment, anything_else: And book me a cleaning on Friday at ten, name: never asked]
  cancels: 2027-03-08 10:00
  books: Robert Johnson, cleaning, 2027-03-05 10:00
- name: changing what was just booked
  turns: [A cleaning on Thursday at two, anything_else: "Oh wait, make it Friday at ten instead"]
  books: cleaning, 2027-03-05 10:00
- name: acting for an adult goes to staff
  patient: Robert Johnson
  turns: [I want to cancel my husband's appointment]
  hands_off: proxy
  secret: March 8th
- name: asking about a teenager goes to staff
  patient: Emily Miller
  turns: ["When is my daughter's appointment?"]
  hands_off: proxy
- name: asking about a young child is answered
  patient: Oliver Miller
  turns: ["When is my son's appointment?"]
  says: can't see any upcoming
