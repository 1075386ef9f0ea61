# Model-written, for `eval --orders --audio`. Nothing was tuned on these menus.
- name: Abbey
  medicines: &two ["Omeprazole, 20 mg, 28 capsules", "Bisoprolol, 5 mg, 28 tablets"]
  gives: "7346"
  menu:
    main:
      says: ["You are through to {surgery}. To cancel a visit, press 2. To reorder medication, press 4. For the practice manager, press 8."]
      keys: {"4": queue, "2": <hang up>, "8": <hang up>}
    queue: {says: [You are number 2 in the queue., <music>], then: person}
- name: Beacon
  medicines: *two
  gives: "6129"
  menu:
    main:
      says: ["Please listen carefully. Press 1 for a home visit. Press 2 for blood results. Press 6 for the dispensary."]
      keys: {"6": person, "1": <hang up>, "2": <hang up>}
- name: Cedar
  medicines: *two
  gives: M4753
  menu:
    main:
      says: ["To see a doctor today, press 1. For anything else, press 4."]
      keys: {"4": second, "1": <hang up>}
    second:
      says: ["For travel vaccinations, press 2. For a prescription query, press 3."]
      keys: {"3": person, "2": <hang up>}
- name: Dovecote
  medicines: *two
  script: {item 2: "That one needs a review with the doctor first."}
  state: partial
  items: {2: needs_review}
  menu:
    main:
      says: ["Calls may be recorded for training. To book with the midwife, dial 3. To speak with a receptionist, dial 5."]
      keys: {"5": queue, "3": <hang up>}
    queue: {says: [Please wait while we connect you., <music>], then: person}
- name: Elm
  medicines: *two
  gives: "3918"
  menu:
    main:
      says: ["Welcome to the surgery. To arrange a visit, say booking. To order more medicine, say prescriptions."]
      keys: {menu_prescriptions: person}
