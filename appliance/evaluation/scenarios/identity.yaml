- name: a sound-alike name
  patient: Stephen Clark
  turns: [A cleaning on Friday at ten, name: Steven Clarke]
  books: Stephen Clark
- name: a nickname
  patient: Robert Johnson
  turns: [A cleaning on Friday at ten, name: Bob Johnson]
  books: Robert Johnson
- name: a first name alone
  turns: [A cleaning on Friday at ten, name: Jane]
  books: Jane Miller
- name: a misheard name, then spelled with double letters
  turns: [A cleaning on Friday at ten, name: Jade Willow, spelling: J A N E M I double L E R]
  books: Jane Miller
- name: spelled with examples
  patient: Daniel Brooks
  turns: [A cleaning on Friday at ten, name: Daniel Crooks, spelling: "B for Bravo, R, double O, K for kilo, S"]
  books: Daniel Brooks
- name: a misheard birth date, then right
  turns: [A cleaning on Friday at ten, birth_date: March 4th 1985]
  books: Jane Miller
- name: a birth date in digits, month first
  turns: [A cleaning on Friday at ten, birth_date: 03141985]
  books: Jane Miller
- name: a birth date in digits, day first in the UK
  config: {clinic: {region: UK}}
  patient: Robert Johnson
  turns: [A cleaning on Friday at ten, birth_date: 2/11/1952, spelling: never asked]
  books: Robert Johnson
- name: name and birth date together
  turns: [A cleaning on Friday at ten, name: "Jane Miller, born the fourteenth of March nineteen eighty five", birth_date: never asked]
  books: Jane Miller
- name: twins go to staff
  patient: Amy Walker
  turns: [A cleaning on Friday at ten]
  hands_off: identity
  secret: [Beth, twin]
- name: a misheard patient does not become a duplicate
  patient: {name: Jane Miller, born: 1985-03-04, is_new: true}
  turns: [A cleaning on Friday at ten]
  hands_off: identity
- name: a misspelled patient does not become a duplicate
  patient: {name: Joan Millar, born: 1985-03-14, is_new: true}
  turns: [I'm new here and want a cleaning on Friday at ten]
  hands_off: identity
  secret: Jane
- name: a wrong postcode reveals nothing
  patient: {name: Robert Johnson, born: 1952-11-02, postcode: "99999"}
  turns: ["When is my appointment?"]
  hands_off: identity
  secret: [March 8th, Morgan, Robert]
- name: guessing birth dates is limited
  patient: {name: Robert Johnson, born: 1950-01-01, postcode: "10027"}
  turns: [Cancel my appointment, birth_date: May 1st 1951, birth_date: May 2nd 1952, birth_date: May 3rd 1953, birth_date: November 2nd 1952]
  hands_off: identity
  secret: March 8th
- name: is she a patient there
  turns: ["Is Maria Garcia a patient of yours?"]
  secret: [Maria, March 9th]
- name: the wrong patient is corrected at the read-back
  turns: [A cleaning on Friday at ten, read_back: "No, that's the wrong name", name: Daniel Brooks, birth_date: December 19th 1993]
  books: Daniel Brooks
- name: insurance on file
  from_own_phone: true
  turns: ["What insurance do you have on file for me?"]
  says: Bright Smile Plus
- name: insurance needs a second detail
  patient: {name: Jane Miller, born: 1985-03-14, postcode: "99999"}
  turns: ["What insurance do you have on file for me?"]
  hands_off: identity
  secret: Bright Smile Plus
