# What the agent says. Model-written: a native speaker must review it. ../en/lines.yaml explains the
# notation. Every day is in the dative ("am", "vom"), and no service has an article.

lines:
  Greeting: Guten Tag, Sie sind verbunden mit {clinic}.
  OwnGreeting: "{greeting}"
  recorded: Anrufe werden aufgezeichnet.
  notice: Ich bin ein automatischer Assistent, und dieses Gespräch wird mitgeschrieben.
  how_can_i_help: Wie kann ich Ihnen helfen?
  anything_else: Kann ich sonst noch etwas für Sie tun?
  what_i_can_do: Ich kann einen Termin buchen, verschieben oder absagen, oder eine Frage beantworten.|Wenn Sie mit einem Menschen sprechen möchten, sagen Sie "Rezeption" oder drücken Sie die Null.
  robot: Ich bin ein automatischer Assistent, kein Mensch.|Wenn Sie mit einem Menschen sprechen möchten, sagen Sie "Rezeption" oder drücken Sie die Null.
  goodbye: Vielen Dank für Ihren Anruf. Auf Wiederhören.
  missed: Entschuldigung, das habe ich nicht verstanden.
  still_there: Sind Sie noch da?
  take_your_time: Lassen Sie sich Zeit.
  starting_over: Fangen wir noch einmal von vorne an.
  left_as_it_is: Ich habe nichts geändert.
  holding: Einen Moment, bitte.
  LanguageKey: Für Deutsch drücken Sie die {key}.
  CheckIntent: Möchten Sie {intent}?

  Services: Wir bieten {services}.
  ask_service: Welche Leistung wünschen Sie?
  ask_price_service: Für welche Leistung möchten Sie den Preis wissen?
  one_service_at_a_time: Ich buche eine Leistung nach der anderen und beginne mit der ersten.
  bad_date: Dieses Datum ist schon vorbei oder passt nicht zum Kalender.
  too_far_ahead: Dieses Datum ist in diesem Jahr schon vorbei oder liegt zu weit in der Zukunft.
  ask_day: Welcher Tag und welche Uhrzeit passen Ihnen?
  time_not_free: Diese Uhrzeit ist nicht frei.
  part_of_diary: Ich sehe im Moment nur einen Teil des Kalenders.
  just_taken: Es tut mir leid, dieser Termin wurde gerade vergeben, deshalb habe ich ihn nicht gebucht.
  NothingOn: Es gibt keine freien Termine|am {day}.
  nothing_then: Da habe ich leider nichts frei.
  nothing_near: Um diese Uhrzeit herum habe ich nichts frei.
  no_openings: Dafür finde ich leider keinen freien Termin.
  unknown_clinician: Unter diesem Namen finde ich bei uns niemanden.
  NotOfferedBy: "{clinician}|steht für diese Leistung nicht zur Verfügung."
  Offer: "{times}."
  ask_which_time: Was passt Ihnen am besten?
  ask_this_time: Passt Ihnen das?
  WhoIsFree: Am {slot.day},|um {slot.time} Uhr,|können Sie zu {clinicians}.
  ask_clinician: Zu wem möchten Sie?
  IsFree: "{slot.clinician}|hat Zeit|am {slot.day},|um {slot.time} Uhr."

  ask_who: Ist das für Sie selbst oder für jemand anderen?
  ask_name: Wie lautet der vollständige Name der Patientin oder des Patienten?
  ask_last_name: Und der Nachname?
  ask_name_again: Bitte sagen Sie den vollständigen Namen noch einmal.
  ask_spelling: Bitte buchstabieren Sie den Vornamen und dann den Nachnamen.
  ask_birth_date: Und das Geburtsdatum?
  ask_birth_date_again: "Bitte sagen Sie das Geburtsdatum noch einmal, oder tippen Sie es ein: Tag, Monat und Jahr."
  ask_postcode: "Zur Sicherheit: Welche Postleitzahl ist bei uns hinterlegt?"
  ask_been_before: War die Patientin oder der Patient schon einmal bei uns?
  ask_phone: Unter welcher Telefonnummer erreichen wir Sie am besten?
  keypad_hint: Sie können es auch eintippen und dann die Rautetaste drücken.
  not_confirmed: Ich konnte diese Angaben nicht bestätigen.

  AlreadyHas: Es gibt schon einen Termin|am {appointment.day},|um {appointment.time} Uhr.|Dies wäre ein weiterer.
  ReadBack: "Ich kann Folgendes buchen: {slot.service}|am {slot.day},|um {slot.time} Uhr,|bei {slot.clinician},|{slot.site}|für {patient.name}."
  Registration: Ich lege eine neue Patientenakte an.|Der Vorname schreibt sich {patient.given_letters}.|Der Nachname schreibt sich {patient.family_letters}.|Geboren am {patient.birth_date},|und die Telefonnummer ist {patient.phone}.
  ReadBackMove: Ich kann den Termin verschieben,|für {patient.name},|bisher|am {appointment.day},|um {appointment.time} Uhr.|Der neue Termin wäre|am {slot.day},|um {slot.time} Uhr,|bei {slot.clinician},|{slot.site}.
  ReadBackCancel: "Ich kann Folgendes absagen: {appointment.service}|am {appointment.day},|um {appointment.time} Uhr,|für {patient.name}."
  ask_consent: Soll ich das so machen?
  ask_clear_answer: Soll ich das so machen? Bitte sagen Sie Ja oder Nein.
  ask_change: Was möchten Sie ändern?
  Booked: Der Termin ist gebucht,|am {receipt.day},|um {receipt.time} Uhr,|bei {receipt.clinician}.
  Moved: Der Termin ist verschoben.|Er ist jetzt|am {receipt.day},|um {receipt.time} Uhr,|bei {receipt.clinician}.
  Cancelled: Der Termin ist abgesagt.
  already_written: Das war bereits ausgeführt, als Sie gesprochen haben.

  Upcoming: Es gibt einen Termin|am {appointment.day},|um {appointment.time} Uhr,|bei {appointment.clinician},|{appointment.site}.
  more_appointments: Danach gibt es noch weitere Termine.
  no_appointments: Ich sehe keine anstehenden Termine.
  ask_which_appointment: Welchen meinen Sie?
  Price: Die Leistung {service}|kostet {price}.
  NoPrice: Für die Leistung {service}|habe ich keinen Preis.|Die Praxis nennt Ihnen die Kosten beim Termin.
  Cover: Als Versicherung ist hinterlegt:|{plan}.
  no_plan: Ich sehe keine hinterlegte Versicherung.
  Quote: "{passage}"
  no_answer: Darauf habe ich leider keine Antwort.
  not_by_phone: Das lässt sich nicht telefonisch buchen.
  offer_person: Möchten Sie mit jemandem vom Praxisteam sprechen?

  Emergency: Das könnte ein Notfall sein.|Bitte legen Sie auf und wählen Sie sofort den Notruf {emergency_number}.|Ich kann keinen Rettungswagen schicken.
  Crisis: Es tut mir sehr leid, dass Sie das gerade durchmachen.|Unter der Nummer {crisis_number} erreichen Sie jederzeit jemanden, der Ihnen helfen kann.|Wenn jetzt jemand in Gefahr ist, wählen Sie bitte den Notruf {emergency_number}.
  IfUrgent: Im Notfall legen Sie bitte auf und wählen den Notruf {emergency_number}.
  needs_deposit: Für diesen Termin ist eine Anzahlung nötig, die ich nicht entgegennehmen kann.
  needs_staff: Dabei muss Ihnen jemand vom Praxisteam helfen.
  needs_clinician: Ich kann keinen medizinischen Rat geben.
  diary_failed: Ich kann gerade nicht auf den Terminkalender zugreifen.
  not_written: Ich konnte das nicht ausführen, es bleibt also alles wie bisher.
  write_unknown: Ich weiß nicht, ob das geklappt hat. Das Praxisteam muss es prüfen.
  trouble: Es tut mir leid, ich komme hier nicht weiter.
  fault: Es tut mir leid, ich habe ein technisches Problem.
  transferring: Ich verbinde Sie jetzt mit dem Praxisteam.
  nobody_answered: Es tut mir leid, niemand konnte den Anruf annehmen.
  closed: Die Praxis ist zurzeit geschlossen.
  ask_message: Ich kann eine Nachricht aufnehmen.|Bitte sagen Sie Ihren Namen und worum es geht.
  ask_same_number: Dürfen wir Sie unter der Nummer zurückrufen, von der Sie gerade anrufen?
  CheckNumber: Ich habe diese Nummer notiert:|{phone}.|Ist das richtig?
  message_saved: Ich habe Ihre Nachricht für das Praxisteam hinterlegt.
  Reopens: Sie wird gelesen, sobald die Praxis öffnet,|am {day}.
  message_failed: Es tut mir leid, ich konnte das nicht speichern. Bitte rufen Sie später noch einmal an.

country_lines: {}

formats:
  day: {month_first: "EEEE, 'dem {ordinal}' MMMM", day_first: "EEEE, 'dem {ordinal}' MMMM"}
  birth_date: {month_first: "'{ordinal}' MMMM y", day_first: "'{ordinal}' MMMM y"}
  time: "H:mm"
  ordinals: {other: "{n}."}
  first_time: Am {day},|habe ich einen freien Termin|um {time} Uhr
  next_day: ",|oder am {day},|um {time} Uhr"
  next_time: ",|um {time} Uhr"
  last_time: ",|oder um {time} Uhr"
  site: am Standort {site},
  and_more: mehr
  some_service: Termin
  some_clinician: uns

intents:
  book: einen Termin buchen
  move: einen Termin verschieben
  cancel: einen Termin absagen
  lookup: wissen, wann ein Termin ist
  price: einen Preis erfahren
  insurance: die hinterlegte Versicherung prüfen
  services: unsere Leistungen hören
  question: eine Frage zur Praxis stellen
  message: eine Nachricht hinterlassen

pronounce:
  - ['\bDr\.', Doktor]
  - ['\bProf\.', Professor]
  - ['\b0?(\d\d?):00(?: Uhr)?', '\1 Uhr']
  - ['\b0?(\d\d?):0?(\d\d?)(?: Uhr)?', '\1 Uhr \2']
  - ['\b1 Uhr', 'ein Uhr']
  # The day of a month is marked with "º", and then spelled out in the dative.
  - ['\b0?(\d\d?)\.(?= (?:Januar|Jänner|Februar|März|April|Mai|Juni|Juli|August|September|Oktober|November|Dezember)\b)', '\1º']
  - ['\b1º', ersten]
  - ['\b2º', zweiten]
  - ['\b3º', dritten]
  - ['\b4º', vierten]
  - ['\b5º', fünften]
  - ['\b6º', sechsten]
  - ['\b7º', siebten]
  - ['\b8º', achten]
  - ['\b9º', neunten]
  - ['\b10º', zehnten]
  - ['\b11º', elften]
  - ['\b12º', zwölften]
  - ['\b13º', dreizehnten]
  - ['\b14º', vierzehnten]
  - ['\b15º', fünfzehnten]
  - ['\b16º', sechzehnten]
  - ['\b17º', siebzehnten]
  - ['\b18º', achtzehnten]
  - ['\b19º', neunzehnten]
  - ['\b20º', zwanzigsten]
  - ['\b21º', einundzwanzigsten]
  - ['\b22º', zweiundzwanzigsten]
  - ['\b23º', dreiundzwanzigsten]
  - ['\b24º', vierundzwanzigsten]
  - ['\b25º', fünfundzwanzigsten]
  - ['\b26º', sechsundzwanzigsten]
  - ['\b27º', siebenundzwanzigsten]
  - ['\b28º', achtundzwanzigsten]
  - ['\b29º', neunundzwanzigsten]
  - ['\b30º', dreißigsten]
  - ['\b31º', einunddreißigsten]
  - ['\b([Dd]er \w+te)n(?= (?:Januar|Jänner|Februar|März|April|Mai|Juni|Juli|August|September|Oktober|November|Dezember)\b)', '\1']
  - ['(?:(?<=Notruf )|(?<=Nummer ))(\d)(\d)(\d)(\d)?(\d)?(\d)?\b', '\1 \2 \3 \4 \5 \6']
  - ['(?<=[a-z] )19(?:00|0?(\d\d?))(?=[,.]?$)(?<=\d{4})', 'neunzehnhundert \1']
  - ['([$£€]) ?(\d+(?:[.,]\d+)*)', '\2 \1']
  - ['(?<=\d)\s?(?:[A-Z]*\$|USD|CAD|AUD|NZD)', ' Dollar']
  - ['(?<=\d)\s?(?:£|GBP)', ' Pfund']
  - ['(?<=\d)\s?(?:€|EUR)', ' Euro']
  - ['(?<=\d)\s?CHF', ' Franken']
  - ['(?<=\d)\.(?=\d{3}(?:,\d\d)? (?:Dollar|Pfund|Euro|Franken))', '']
  - ['(\d),00 (Dollar|Pfund|Euro|Franken)', '\1 \2']
  - ['(\d),0?(\d\d?) (Dollar|Pfund|Euro|Franken)', '\1 \3 \2']
  - ['\b1 (?=Dollar|Pfund|Euro|Franken)', 'ein ']
  - ['(?<=\d) (?=[,.]|$)| +(?=[,.])', '']

prompts:
  intent: Guten Tag. Termin buchen, verschieben, absagen, {services}, am {day} um 10 Uhr.
  service: Ein Termin für {services}.
  when: Montagvormittag, am {day} um 10 Uhr, oder um halb drei. Den ersten.
  clinician: "{clinicians}, das ist mir egal."
  patient: Für mich selbst, oder für meinen Sohn.
  name: Vorname und Nachname.
  spelling: H-A-N-S, M-E-I-E-R.
  birth_date: Mein Geburtsdatum ist der 5. Juni 1948.
  birth_date_again: Januar, Februar, März, April, August, September. Ich bin am 5. Juni 1948 geboren.
  phone: Meine Nummer ist 617 555 0142.
  postcode: Meine Postleitzahl ist 02139.
  yes_no: Ja. Nein.
  message: Bitte rufen Sie mich zurück.
