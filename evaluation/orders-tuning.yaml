# Model-written, for `eval --orders --audio`. Faults that these showed have been fixed.
- name: Elmfield
  medicines: &two ["Sertraline, 50 mg, 28 tablets", "Omeprazole, 20 mg, 28 capsules"]
  menu:
    main:
      says: ["You're through to {surgery}. If you wish to make an appointment, please press 1. If you are calling about a repeat prescription, please press 3."]
      keys: {"3": queue, "1": <hang up>}
    queue: {says: [Please wait while we connect you., <music>], then: person}
- name: Harbour
  medicines: *two
  gives: "7305"
  menu:
    main:
      says: ["Welcome. Please listen carefully. Press 1 for test results. Press 2 for the dispensary. Press 3 for anything else."]
      keys: {"2": person, "3": person, "1": <hang up>}
- name: Kingsway
  medicines: *two
  gives: K6194
  menu:
    main:
      says: ["Thanks for calling. To cancel a visit, dial 4. For medication queries, dial 6."]
      keys: {"6": second, "4": <hang up>}
    second:
      says: ["For hospital letters, dial 1. To order a refill, dial 2."]
      keys: {"2": person, "1": <hang up>}
- name: Meadow
  medicines: *two
  script: {item 2: "That one needs a review first."}
  state: partial
  items: {2: needs_review}
  menu:
    main:
      says: ["Calls may be recorded for training. For home visits, select option 1. To speak to a receptionist, select option 5."]
      keys: {"5": queue, "1": <hang up>}
    queue: {says: [You are caller number 2., <music>], then: person}
- name: Oakley
  medicines: *two
  gives: "9052"
  menu:
    main:
      says: ["Welcome to {surgery}. If you need an appointment, say appointments. If you need more medicine, say prescriptions."]
      keys: {menu_prescriptions: person}
