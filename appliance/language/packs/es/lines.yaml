# What the agent says. ../en/lines.yaml explains the notation.

lines:
  Greeting: Gracias por llamar a {clinic}.
  OwnGreeting: "{greeting}"
  recorded: Las llamadas se graban.
  notice: Soy un asistente automático, y esta llamada se transcribe.
  how_can_i_help: ¿En qué puedo ayudarle?
  anything_else: ¿Necesita algo más?
  what_i_can_do: Puedo reservar, cambiar o cancelar una cita, o responder a una pregunta.|Para hablar con una persona, diga "recepción" o marque cero.
  robot: Soy un asistente automático, no una persona.|Para hablar con una persona, diga "recepción" o marque cero.
  goodbye: Gracias por llamar. Adiós.
  missed: Perdone, no le he entendido.
  still_there: ¿Sigue ahí?
  take_your_time: Tómese su tiempo.
  starting_over: Empecemos de nuevo.
  left_as_it_is: No he cambiado nada.
  holding: Un momento, por favor.
  LanguageKey: Para español, marque {key}.
  CheckIntent: ¿Desea {intent}?

  Services: Ofrecemos {services}.
  ask_service: ¿Qué servicio necesita?
  ask_price_service: ¿De cuál quiere saber el precio?
  one_service_at_a_time: Reservo un servicio cada vez, así que empezaré por el primero.
  bad_date: Esa fecha ya pasó, o no coincide con el calendario.
  too_far_ahead: Esa fecha ya pasó este año, o está demasiado lejos para reservar.
  ask_day: ¿Qué día y a qué hora le viene bien?
  time_not_free: Esa hora no está libre.
  part_of_diary: Ahora mismo solo puedo ver una parte de la agenda.
  just_taken: Lo siento, esa hora se acaba de ocupar, así que no la he reservado.
  NothingOn: No hay citas libres|el {day}.
  nothing_then: No tengo nada libre en ese momento.
  nothing_near: No tengo nada libre cerca de esa hora.
  no_openings: No encuentro ninguna cita libre para eso.
  unknown_clinician: No tengo ningún profesional con ese nombre.
  NotOfferedBy: "{clinician}|no está disponible para ese servicio."
  Offer: "{times}."
  ask_which_time: ¿Cuál le viene mejor?
  ask_this_time: ¿Le viene bien?
  WhoIsFree: El {slot.day},|a las {slot.time},|puede atenderle {clinicians}.
  ask_clinician: ¿A quién prefiere?
  IsFree: "{slot.clinician}|está libre|el {slot.day},|a las {slot.time}."

  ask_who: ¿Es para usted, o para otra persona?
  ask_name: ¿Cuál es el nombre completo del paciente?
  ask_last_name: ¿Y el apellido?
  ask_name_again: Por favor, repita el nombre completo.
  ask_spelling: Por favor, deletree el nombre, y después el apellido.
  ask_birth_date: ¿Y la fecha de nacimiento?
  ask_birth_date_again: "Por favor, repita la fecha de nacimiento, o márquela: día, mes y año."
  ask_postcode: Por seguridad, ¿cuál es el código postal que tenemos registrado?
  ask_been_before: ¿El paciente ha venido antes a la clínica?
  ask_phone: ¿A qué número de teléfono podemos llamarle?
  keypad_hint: También puede usar el teclado, y terminar con la tecla de numeral.
  not_confirmed: No he podido confirmar esos datos.

  AlreadyHas: Ya hay una cita|el {appointment.day},|a las {appointment.time}.|Esta sería otra más.
  ReadBack: Puedo reservar una cita de {slot.service}|el {slot.day},|a las {slot.time},|con {slot.clinician},|{slot.site}|para {patient.name}.
  Registration: Registraré al paciente como nuevo.|El nombre se escribe {patient.given_letters}.|El apellido se escribe {patient.family_letters}.|La fecha de nacimiento es el {patient.birth_date},|y el teléfono es el {patient.phone}.
  ReadBackMove: Puedo cambiar la cita|de {patient.name},|del {appointment.day},|a las {appointment.time}.|Pasaría a ser|el {slot.day},|a las {slot.time},|con {slot.clinician},|{slot.site}.
  ReadBackCancel: Puedo cancelar la cita de {appointment.service}|del {appointment.day},|a las {appointment.time},|para {patient.name}.
  ask_consent: ¿Lo confirmo?
  ask_clear_answer: ¿Lo confirmo? Por favor, diga sí o no.
  ask_change: ¿Qué quiere cambiar?
  Booked: La cita queda reservada|el {receipt.day},|a las {receipt.time},|con {receipt.clinician}.
  Moved: La cita queda cambiada.|Ahora es|el {receipt.day},|a las {receipt.time},|con {receipt.clinician}.
  Cancelled: La cita queda cancelada.
  already_written: Eso ya se había hecho cuando usted habló.

  Upcoming: Hay una cita|el {appointment.day},|a las {appointment.time},|con {appointment.clinician},|{appointment.site}.
  more_appointments: Hay más citas después.
  no_appointments: No veo ninguna cita pendiente.
  ask_which_appointment: ¿A cuál se refiere?
  Price: El servicio de {service}|cuesta {price}.
  NoPrice: No tengo el precio del servicio de {service}.|La clínica le confirmará el importe en la visita.
  Cover: El seguro que tenemos registrado es|{plan}.
  no_plan: No veo ningún seguro registrado.
  Quote: "{passage}"
  no_answer: No tengo respuesta para eso.
  not_by_phone: Eso no se puede reservar por teléfono.
  offer_person: ¿Quiere hablar con una persona?

  Emergency: Esto puede ser una emergencia.|Por favor, cuelgue y llame al {emergency_number} ahora.|Yo no puedo enviar una ambulancia.
  Crisis: Siento mucho que esté pasando por esto.|Puede llamar al {crisis_number} a cualquier hora, para hablar con alguien que puede ayudar.|Si alguien está en peligro ahora, llame al {emergency_number}.
  IfUrgent: En caso de emergencia, cuelgue y llame al {emergency_number}.
  needs_deposit: Esa cita requiere un depósito, y yo no puedo cobrarlo.
  needs_staff: Para eso tiene que atenderle alguien del personal.
  needs_clinician: No puedo dar consejos médicos.
  diary_failed: Ahora mismo no puedo acceder a la agenda.
  not_written: No he podido hacer ese cambio, así que todo sigue igual.
  write_unknown: No sé si se ha hecho, así que el personal tendrá que comprobarlo.
  trouble: Lo siento, no estoy consiguiendo ayudarle.
  fault: Lo siento, tengo un problema técnico.
  transferring: Le paso ahora con una persona.
  nobody_answered: Lo siento, nadie ha podido atender la llamada.
  closed: La clínica está cerrada en este momento.
  ask_message: Puedo tomar un mensaje.|Por favor, diga su nombre y el motivo de su llamada.
  ask_same_number: ¿Podemos llamarle al número desde el que llama?
  CheckNumber: El número que tengo es|{phone}.|¿Es correcto?
  message_saved: He dejado su mensaje al personal.
  Reopens: Lo verán cuando abra la clínica,|el {day}.
  message_failed: Lo siento, no he podido guardarlo. Por favor, vuelva a llamar más tarde.

country_lines: {}

formats:
  day: {month_first: "EEEE '{ordinal} de' MMMM", day_first: "EEEE '{ordinal} de' MMMM"}
  birth_date: {month_first: "'{ordinal} de' MMMM 'de' y", day_first: "'{ordinal} de' MMMM 'de' y"}
  time: "H:mm"
  ordinals: {other: "{n}"}
  first_time: El {day},|tengo una cita libre|a las {time}
  next_day: ",|o el {day},|a las {time}"
  next_time: ",|a las {time}"
  last_time: ",|o a las {time}"
  site: en {site},
  and_more: más
  some_service: consulta
  some_clinician: la clínica

intents:
  book: reservar una cita
  move: cambiar una cita
  cancel: cancelar una cita
  lookup: consultar cuándo es una cita
  price: saber un precio
  insurance: consultar el seguro registrado
  services: conocer nuestros servicios
  question: hacer una pregunta sobre la clínica
  message: dejar un mensaje

pronounce:
  - ['\bDr\.', Doctor]
  - ['\bDra\.', Doctora]
  - ['\b([5-9]|1[01]):(\d\d)(?! de la)', '\1:\2 de la mañana']
  - ['\b12:(\d\d)(?! del? )', '12:\1 del mediodía']
  - ['\blas 13:(\d\d)', 'la una:\1 de la tarde']
  - ['\b14:(\d\d)', '2:\1 de la tarde']
  - ['\b15:(\d\d)', '3:\1 de la tarde']
  - ['\b16:(\d\d)', '4:\1 de la tarde']
  - ['\b17:(\d\d)', '5:\1 de la tarde']
  - ['\b18:(\d\d)', '6:\1 de la tarde']
  - ['\b19:(\d\d)', '7:\1 de la tarde']
  - ['\b20:(\d\d)', '8:\1 de la noche']
  - ['\b21:(\d\d)', '9:\1 de la noche']
  - [':00\b', '']
  - [':15\b', ' y cuarto']
  - [':30\b', ' y media']
  - [':0?(\d+)', ' y \1']
  - ['\b1 de (?=[a-z]+\b)(?!la\b)', 'primero de ']
  - ['\$([\d,]+)\.(\d\d)', '\1 dólares con \2']
  - ['\$([\d,]*\d)', '\1 dólares']
  - ['(?<=\d),(?=\d{3} dólares)', '']
  - ['([\d.]+),(\d\d)\s(\S*[$£€]|[A-Z]{3})', '\1 \3 con \2']
  - ['(?<=\d)\s(?:[A-Z]*\$|USD|CAD|AUD|NZD)', ' dólares']
  - ['(?<=\d)\s(?:£|GBP)', ' libras']
  - ['(?<=\d)\s(?:€|EUR)', ' euros']
  - ['(?:(?<=llame al )|(?<=llamar al ))(\d)(\d)(\d)(\d)?(\d)?(\d)?\b', '\1 \2 \3 \4 \5 \6']

prompts:
  intent: Buenos días. Cita, reservar, cambiar, cancelar, {services}, el {day} a las 10.
  service: Una cita de {services}.
  when: Martes 14, jueves por la mañana, y media, en punto, la primera.
  clinician: "{clinicians}, me da igual."
  patient: Es para mí, o para mi hijo.
  name: Nombre y apellido del paciente.
  spelling: J-U-A-N, P-E-R-E-Z.
  birth_date: Mi fecha de nacimiento es el 5 de junio de 1948.
  birth_date_again: Enero, febrero, marzo, abril, agosto, septiembre. Nací el 5 de junio de 1948.
  phone: Mi número es 617 555 0142.
  postcode: Mi código postal es 02139.
  yes_no: Sí. No.
  message: Por favor, devuélvanme la llamada.
