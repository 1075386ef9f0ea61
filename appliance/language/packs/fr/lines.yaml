# What the agent says. Model-written. ../en/lines.yaml explains the notation.

lines:
  Greeting: Merci d'appeler {clinic}.
  OwnGreeting: "{greeting}"
  recorded: Les appels sont enregistrés.
  notice: Je suis un assistant automatique, et cet appel est transcrit.
  how_can_i_help: Comment puis-je vous aider ?
  anything_else: Avez-vous besoin d'autre chose ?
  what_i_can_do: Je peux prendre, déplacer ou annuler un rendez-vous, ou répondre à une question.|Pour parler à quelqu'un, dites "réception" ou appuyez sur zéro.
  robot: Je suis un assistant automatique, pas une personne.|Pour parler à quelqu'un, dites "réception" ou appuyez sur zéro.
  goodbye: Merci de votre appel. Au revoir.
  missed: Pardon, je n'ai pas compris.
  still_there: Êtes-vous toujours là ?
  take_your_time: Prenez votre temps.
  starting_over: Reprenons depuis le début.
  left_as_it_is: Je n'ai rien modifié.
  holding: Un instant, s'il vous plaît.
  LanguageKey: Pour le français, appuyez sur le {key}.
  CheckIntent: Souhaitez-vous {intent} ?

  Services: "Nous proposons : {services}."
  ask_service: Quel soin souhaitez-vous ?
  ask_price_service: De quel soin voulez-vous connaître le tarif ?
  one_service_at_a_time: Je réserve un seul soin à la fois, je commence donc par le premier.
  bad_date: Cette date est passée, ou ne correspond pas au calendrier.
  too_far_ahead: Cette date est passée cette année, ou elle est trop lointaine pour réserver.
  ask_day: Quel jour et quelle heure vous conviendraient ?
  time_not_free: Cet horaire n'est pas libre.
  part_of_diary: Je ne vois qu'une partie de l'agenda pour le moment.
  just_taken: Je regrette, cet horaire vient d'être pris, je ne l'ai donc pas réservé.
  NothingOn: Il n'y a pas de disponibilité|le {day}.
  nothing_then: Je n'ai rien de libre à ce moment-là.
  nothing_near: Je n'ai rien de libre autour de cette heure.
  no_openings: Je ne trouve aucune disponibilité pour cela.
  unknown_clinician: Je n'ai aucun praticien de ce nom.
  NotOfferedBy: "{clinician}|n'est pas disponible pour ce soin."
  Offer: "{times}."
  ask_which_time: Quel horaire préférez-vous ?
  ask_this_time: Est-ce que cela vous convient ?
  WhoIsFree: Le {slot.day},|à {slot.time},|vous pouvez voir {clinicians}.
  ask_clinician: Qui préférez-vous ?
  IsFree: "{slot.clinician}|est libre|le {slot.day},|à {slot.time}."

  ask_who: Est-ce pour vous, ou pour quelqu'un d'autre ?
  ask_name: Quels sont le prénom et le nom du patient ?
  ask_last_name: Et le nom de famille ?
  ask_name_again: Veuillez répéter le prénom et le nom.
  ask_spelling: Veuillez épeler le prénom, puis le nom de famille.
  ask_birth_date: Et la date de naissance ?
  ask_birth_date_again: "Veuillez répéter la date de naissance, ou la taper au clavier : jour, mois et année."
  ask_postcode: Par sécurité, quel est le code postal qui figure au dossier ?
  ask_been_before: Le patient est-il déjà venu chez nous ?
  ask_phone: À quel numéro de téléphone pouvons-nous vous joindre ?
  keypad_hint: Vous pouvez aussi utiliser le clavier, et terminer par la touche dièse.
  not_confirmed: Je n'ai pas pu confirmer ces renseignements.

  AlreadyHas: Il y a déjà un rendez-vous|le {appointment.day},|à {appointment.time}.|Celui-ci viendrait en plus.
  ReadBack: Je peux réserver un rendez-vous de {slot.service}|le {slot.day},|à {slot.time},|avec {slot.clinician},|{slot.site}|pour {patient.name}.
  Registration: Je vais créer un nouveau dossier.|Le prénom s'écrit {patient.given_letters}.|Le nom s'écrit {patient.family_letters}.|La date de naissance est le {patient.birth_date},|et le numéro de téléphone est le {patient.phone}.
  ReadBackMove: Je peux déplacer le rendez-vous|pour {patient.name},|prévu le {appointment.day},|à {appointment.time}.|Il aurait lieu|le {slot.day},|à {slot.time},|avec {slot.clinician},|{slot.site}.
  ReadBackCancel: Je peux annuler le rendez-vous de {appointment.service}|du {appointment.day},|à {appointment.time},|pour {patient.name}.
  ask_consent: Est-ce que vous confirmez ?
  ask_clear_answer: Est-ce que vous confirmez ? Veuillez répondre par oui ou par non.
  ask_change: Que souhaitez-vous modifier ?
  Booked: C'est réservé,|le {receipt.day},|à {receipt.time},|avec {receipt.clinician}.
  Moved: Le rendez-vous est déplacé.|Il aura lieu|le {receipt.day},|à {receipt.time},|avec {receipt.clinician}.
  Cancelled: Le rendez-vous est annulé.
  already_written: C'était déjà fait quand vous avez parlé.

  Upcoming: Il y a un rendez-vous|le {appointment.day},|à {appointment.time},|avec {appointment.clinician},|{appointment.site}.
  more_appointments: Il y en a d'autres ensuite.
  no_appointments: Je ne vois aucun rendez-vous à venir.
  ask_which_appointment: Duquel s'agit-il ?
  Price: Pour un rendez-vous de {service},|le tarif est de {price}.
  NoPrice: Je n'ai pas le tarif pour un rendez-vous de {service}.|La clinique vous confirmera le montant lors de la visite.
  Cover: L'assurance qui figure au dossier est|{plan}.
  no_plan: Je ne vois aucune assurance au dossier.
  Quote: "{passage}"
  no_answer: Je n'ai pas la réponse à cette question.
  not_by_phone: Cela ne peut pas se réserver par téléphone.
  offer_person: Souhaitez-vous parler à quelqu'un ?

  Emergency: Il peut s'agir d'une urgence.|Raccrochez, et appelez le {emergency_number} tout de suite.|Je ne peux pas envoyer d'ambulance.
  Crisis: Je suis vraiment désolé de ce que vous traversez.|Vous pouvez appeler le {crisis_number} à toute heure, pour parler à quelqu'un qui peut vous aider.|Si quelqu'un est en danger en ce moment, appelez le {emergency_number}.
  IfUrgent: En cas d'urgence, raccrochez et appelez le {emergency_number}.
  needs_deposit: Ce rendez-vous demande un acompte, que je ne peux pas encaisser.
  needs_staff: Un membre du personnel doit s'en occuper.
  needs_clinician: Je ne peux pas donner de conseil médical.
  diary_failed: Je n'ai pas accès à l'agenda pour le moment.
  not_written: Je n'ai pas pu faire cette modification, rien n'a donc changé.
  write_unknown: Je ne sais pas si cela a été pris en compte, le personnel devra donc le vérifier.
  trouble: Je regrette, je n'arrive pas à vous aider.
  fault: Je regrette, j'ai un problème technique.
  transferring: Je vous passe quelqu'un.
  nobody_answered: Je regrette, personne n'a pu prendre l'appel.
  closed: La clinique est fermée en ce moment.
  ask_message: Je peux prendre un message.|Veuillez indiquer votre nom, et le motif de votre appel.
  ask_same_number: Pouvons-nous vous rappeler au numéro d'où vous appelez ?
  CheckNumber: J'ai noté le numéro|{phone}.|Est-ce correct ?
  message_saved: J'ai laissé votre message au personnel.
  Reopens: Il sera lu à l'ouverture de la clinique,|le {day}.
  message_failed: Je regrette, je n'ai pas pu enregistrer votre message. Veuillez rappeler plus tard.

country_lines:
  CA:
    keypad_hint: Vous pouvez aussi utiliser le clavier, et terminer par le carré.

formats:
  day: {month_first: "EEEE '{ordinal}' MMMM", day_first: "EEEE '{ordinal}' MMMM"}
  birth_date: {month_first: "'{ordinal}' MMMM y", day_first: "'{ordinal}' MMMM y"}
  time: "H:mm"
  ordinals: {one: "{n}er", other: "{n}"}
  first_time: Le {day},|j'ai une disponibilité|à {time}
  next_day: ",|ou le {day},|à {time}"
  next_time: ",|à {time}"
  last_time: ",|ou à {time}"
  site: à {site},
  and_more: d'autres soins
  some_service: consultation
  some_clinician: la clinique

intents:
  book: prendre un rendez-vous
  move: déplacer un rendez-vous
  cancel: annuler un rendez-vous
  lookup: vérifier la date d'un rendez-vous
  price: connaître un tarif
  insurance: vérifier l'assurance qui figure au dossier
  services: connaître nos soins
  question: poser une question sur la clinique
  message: laisser un message

pronounce:
  - ['\bDre?\b\.?', Docteur]
  - ['(?<=rendez-vous )de (?=[aeiouéè])', "d'"]
  - ['\b1er\b', premier]
  - ['\b(\d\d?)\s?h\s?(\d\d)\b', '\1:\2']
  - ['\b(\d\d?)\s?h\b', '\1:00']
  - ['\b12:00\b', midi]
  - ['\b12:0?(\d+)', 'midi \1']
  - ['\b0?0:00\b', minuit]
  - ['\b0?1:(\d\d)', 'une heure:\1']
  - ['\b21:(\d\d)', 'vingt et une heures:\1']
  - ['\b0?(\d+):(\d\d)', '\1 heures:\2']
  - ['(heures?):00', '\1']
  - ['(heures?):0?(\d+)', '\1 \2']
  - ['(?<=\d)[\u00a0\u202f](?=\d{3}\b)|(?<=\d) (?=\d{3}(?:,\d\d)?\s?[$£€])', '']
  - ['([$£€])(\d+)\.(\d\d)\b', '\2,\3 \1']
  - ['([$£€])(\d+)', '\2 \1']
  - ['(?<=\d)\s?(?:\$(?:\s?(?:US|CA|AU|NZ)\b)?|USD|CAD|AUD|NZD)', ' dollars']
  - ['(?<=\d)\s?(?:£(?:GB)?|GBP)', ' livres']
  - ['(?<=\d)\s?(?:€|EUR)', ' euros']
  - ['(\d),00 (dollars|livres|euros)', '\1 \2']
  - ['(\d),0?(\d\d?) (dollars|livres|euros)', '\1 \3 \2']
  - ['(?:(?<=appelez le )|(?<=appeler le ))(\d)(\d)(\d)(\d)?(\d)?(\d)?\b', '\1 \2 \3 \4 \5 \6']
  - [' \.$', '.']

prompts:
  intent: Bonjour. Prendre, déplacer ou annuler un rendez-vous, {services}, le {day} à 10h.
  service: Un rendez-vous pour {services}.
  when: Lundi matin, le {day} à 10h, ou à 15h30. Le premier.
  clinician: "{clinicians}, peu importe."
  patient: C'est pour moi, ou pour mon fils.
  name: Prénom et nom du patient.
  spelling: J-E-A-N, M-A-R-T-I-N.
  birth_date: Ma date de naissance est le 5 juin 1948.
  birth_date_again: Janvier, février, mars, avril, août, septembre. Je suis né le 5 juin 1948.
  phone: Mon numéro est le 617 555 0142.
  postcode: Mon code postal est 02139.
  yes_no: Oui. Non.
  message: Merci de me rappeler.
