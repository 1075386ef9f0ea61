# Model-written, for `eval --orders --audio`. Nothing was tuned on these menus.
- name: Castle
  medicines: &two ["Gabapentin, 300 mg, 84 capsules", "Simvastatin, 40 mg, 28 tablets"]
  gives: "2658"
  menu:
    main:
      says: ["Good day, and welcome. To speak about an appointment, press 1. To request your regular medicines, press 5. For sick notes, press 6."]
      keys: {"5": queue, "1": <hang up>, "6": <hang up>}
    queue: {says: [Please stay on the line., <music>], then: person}
- name: Fernhill
  medicines: *two
  gives: "5197"
  menu:
    main:
      says: ["This is the {surgery} telephone service. Press 1 to book. Press 3 to order a prescription. Press 9 to hear this again."]
      keys: {"3": person, "1": <hang up>}
- name: Linden
  medicines: *two
  gives: R3862
  menu:
    main:
      says: ["For urgent problems, press 1. For general enquiries, press 3."]
      keys: {"3": second, "1": <hang up>}
    second:
      says: ["For registration, press 1. For repeat medication, press 7."]
      keys: {"7": person, "1": <hang up>}
- name: Quarry
  medicines: *two
  script: {item 1: "I can't see that on her record."}
  state: partial
  items: {1: not_on_record}
  menu:
    main:
      says: ["Thank you for calling. If you would like the nurse, choose option 1. If you would like reception, choose option 6."]
      keys: {"6": queue, "1": <hang up>}
    queue: {says: [Your call will be answered shortly., <music>], then: person}
- name: Willow
  medicines: *two
  gives: "8413"
  menu:
    main:
      says: ["Please choose from the following. For results, say results. For your tablets, say prescriptions."]
      keys: {menu_prescriptions: person}
