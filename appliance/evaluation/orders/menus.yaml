# A surgery's menus, by name. A call begins in the first. See appliance/sandbox/surgery.py.
plain:
  main:
    says:
      - Thank you for calling {surgery}.
      - For appointments, press 1. / For repeat prescriptions, press 2. / For test results, press 3.
    keys: {"1": wrong, "2": queue, "3": wrong}
  queue: {says: ["Please hold, and we will be with you shortly.", <music>], then: person}
  wrong: {says: [That line is closed. Goodbye.], then: <hang up>}
key first:
  main:
    says: ["Welcome to {surgery}. Press 1 for appointments, press 4 for prescriptions, or press 0 for reception."]
    keys: {"4": person, "1": <hang up>}
in pieces:
  main:
    says: ["Welcome to {surgery}. / To book a visit, / press 1. / To order your medication, / press 5."]
    keys: {"5": person, "1": <hang up>}
nested:
  main:
    says: ["Calls are recorded. For appointments, press 1. For all other enquiries, press 3."]
    keys: {"3": other, "1": <hang up>}
  other:
    says: ["For referrals, press 1. For prescriptions, press 2. To return to the main menu, press star."]
    keys: {"2": scripts, "*": main, "1": <hang up>}
  scripts:
    says: ["To leave a message with your prescription, press 1. To speak to the team, press 2."]
    keys: {"2": person, "1": <hang up>}
spoken:
  main:
    says: ["Welcome to {surgery}. For appointments, say appointments. For medicines, say prescriptions."]
    keys: {menu_prescriptions: person}
wrong turn:
  main:
    says: ["For prescriptions, press 2. For reception, press 0."]
    keys: {"2": notice, "0": person}
  notice:
    says: ["For our opening hours, press 1. To return to the main menu, press 9."]
    keys: {"9": main}
loop:
  main: {says: ["For prescriptions, press 2."]}
useless:
  main: {says: ["For appointments, press 1. For results, press 2."]}
queue:
  first: {says: ["Thank you for calling. You are number 3 in the queue.", <music>], then: second}
  second: {says: ["Your call is important to us. Please continue to hold.", <music>], then: third}
  third: {says: ["You are next in the queue.", <music>], then: person}
endless queue:
  main: {says: ["All of our receptionists are busy. Please hold.", <music>]}
voicemail:
  main:
    says: ["Hello, you have reached {surgery}. Please leave a message after the tone. | You have reached the prescription line. / Leave your name and medicines after the beep."]
    then: quiet
  quiet: {says: []}
voicemail behind the menu:
  main: {says: ["For prescriptions, press 2."], keys: {"2": tape}}
  tape: {says: ["Please leave your details after the tone."], then: quiet}
  quiet: {says: []}
friendly recording:
  main: {says: ["Hello. / Thank you for calling {surgery}. / For prescriptions, press 3."], keys: {"3": person}}
closed:
  main: {says: ["The surgery is now closed. Please call back tomorrow."], then: <hang up>}
no phone orders:
  main: {says: ["Please note that we do not take prescription requests over the phone."]}
drops:
  main: {says: ["For prescriptions, press 2."], keys: {"2": <hang up>}}
