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
- name: Castle
  medicines: &pair ["Gabapentin, 300 mg, 84 capsules", "Simvastatin, 40 mg, 28 tablets"]
  gives: "2658"
  menu:
    main:
      says: ["Good day, and welcome. To speak about an appointment, press 1. To request your regular medicines, press 5. For sick notes, press 6."]
      keys: {"5": queue, "1": <hang up>, "6": <hang up>}
    queue: {says: [Please stay on the line., <music>], then: person}
- name: Fernhill
  medicines: *pair
  gives: "5197"
  menu:
    main:
      says: ["This is the {surgery} telephone service. Press 1 to book. Press 3 to order a prescription. Press 9 to hear this again."]
      keys: {"3": person, "1": <hang up>}
- name: Linden
  medicines: *pair
  gives: R3862
  menu:
    main:
      says: ["For urgent problems, press 1. For general enquiries, press 3."]
      keys: {"3": second, "1": <hang up>}
    second:
      says: ["For registration, press 1. For repeat medication, press 7."]
      keys: {"7": person, "1": <hang up>}
- name: Quarry
  medicines: *pair
  script: {item 1: "I can't see that on her record."}
  state: partial
  items: {1: not_on_record}
  menu:
    main:
      says: ["Thank you for calling. If you would like the nurse, choose option 1. If you would like reception, choose option 6."]
      keys: {"6": queue, "1": <hang up>}
    queue: {says: [Your call will be answered shortly., <music>], then: person}
- name: Willow
  medicines: *pair
  gives: "8413"
  menu:
    main:
      says: ["Please choose from the following. For results, say results. For your tablets, say prescriptions."]
      keys: {menu_prescriptions: person}
