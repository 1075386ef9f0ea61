# What callers say. ../en/words.yaml explains the notation.

macros:
  question_word: '(?:que|(?:a|de|por|en|hasta) (?:que|donde)|donde|cuando|quien|como|cual|cuales|cuanto|cuanta|cuantos|hay|tienen|aceptan|atienden|se puede|puedo|podria|puede|pueden|debo)'
  visit: '(?:cita|hora|consulta|visita|reserva|hueco|<service>)'
  determiner: '(?:una?|mi|mis|su|nuestra|la|el|esa|esta|otra|otro)'
  relative: '(?:hij[oa]s?|nin[oa]s?|bebe|espos[oa]|marido|mujer|pareja|madre|mama|padre|papa|abuel[oa]|niet[oa]|herman[oa]|ti[oa]|sobrin[oa]|prim[oa]|amig[oa]|vecin[oa]|novi[oa]|suegr[oa])'
  staff: '(?:persona|humano|ser humano|alguien|recepcionista|recepcion|operadora?|agente|representante|personal|encargad[oa]|gerente|secretari[oa])'
  clinician: '(?:doctor|dentista|medic[oa]|odontolog[oa]|enfermer[oa]|higienista|especialista|fisioterapeuta)'
  want: '(?:quiero|quiere|querer|queria|quisiera|queremos|necesito|necesita|necesitaria|necesitamos|gustaria|busco|deseo|ocupo|toca|llamo para|llamo por)'
  end: '(?= ?(?:porfavor|gracias|ahora|entonces)?(?: ?[,.?]|$))'
  start: '(?:^|(?<=[,.?] ))(?:(?:um|bueno|pues|vale|y|pero|perdon|porfavor|hola|mire|no|si) (?:, )?)*'

routes:
  person:
    - '(?:habl\w+|comuni(?:c|qu)\w+|pas(?:e|a|ar)(?:me)?|pon(?:ga|er)?(?:me)?|transfi?er\w+|conect\w+) (?<!hablando )(?<!hablo )(?:con|a) (?:(?:una?|el|la|algun|alguna|otra) )*<staff>'
    - '<start>(?:con )?(?:(?:una?|el|la) )?(?:persona|humano|recepcionista|recepcion|operadora?|agente|representante)(?: real| de verdad)?<end>'
    - '(?:<want>|prefiero|deme|dame) (?:a )?(?:una?|el|la) (?:persona|humano|recepcionista|operadora?|agente|representante)|(?:me atienda|atenderme) (?:una? )?<staff>'
    - 'transfierame|(?:paseme|pasame|pongame|comuniqueme) (?:con|al?)|no quiero hablar con (?:una? )?(?:maquina|robot|computadora|grabacion|contestador)'
  professional:
    - '(?:soy|llamo|llamando|hablo|habla) ~ (?:de|del|desde) ~ (?:farmacia|hospital|laboratorio|policia|residencia|aseguradora|centro de salud|servicios sociales)'
    - 'soy (?:el |la |su )?(?:farmaceutic[oa]|paramedic[oa]|trabajadora? social|cirujan[oa]|doctor \w+)|paciente (?:suyo|suya|en comun|de ustedes)(?! \?)'
  relay: ['(?:servicio|llamada|operadora?) de (?:retransmision|relevo|intermediacion)|tty|soy (?:el |la )?interprete|interpretando para']
  results: ['resultados?|(?:analisis|pruebas?|radiografias?|biopsia) ~ (?:list[oa]s?|llegado|llegaron|salieron)']
  refill:
    - 'recetas?|resurti\w+|prescripcion|(?:acab\w+|termin\w+|quedan?|quede sin|necesito mas) (?:\w+ ){0,2}(?:pastillas|medicamentos?|medicacion|medicinas?|antibioticos?|inhalador|insulina)'
  complaint:
    - 'quejas?|quejarme|reclamacion|reclamo|(?:descontent|molest|enojad|enfadad|indignad)[oa] (?:con|por)|cobr\w+ (?:de mas|2 veces|doble)|(?:groser|maleducad)[oa]s?|reembolso|devuelvan (?:el|mi) dinero|trat\w+ (?:muy )?mal'
  no_transcription: ['(?:no|sin|deje de|dejen de|niego) (?:\w+ ){0,5}(?:grab\w+|transcri\w+)']
  benefits:
    - '(?:seguro|aseguradora|poliza|plan|medicaid|medicare) (?:\w+ ){0,2}(?:cubre|cubrira|paga|incluye)|(?:cubre|cubrira|paga) (?:\w+ ){0,2}(?:seguro|poliza|plan)|esta cubiert[oa]|deducible|copago'
  language: ['(?:<want>|con) (?:una? )?(?:interprete|traductora?)|no (?:hablo|entiendo) (?:espanol|castellano)']

language_requests:
  anywhere:
    - '(?<!no )(?<!alguien )(?<!que )(?:habla|hablas|hablan|hablo|hablar|hableme|hablame|hablemos|seguir|continuar|atenderme)(?: usted| ustedes| solo| con alguien)?(?: en)? <language>'
    - 'en <language>(?: ,)? por favor|^(?:en )?<language>(?: ,)? por favor$|^en <language>$|(?:cambiar|cambie|volver) al? <language>|prefiero (?:en )?<language>'
  at_the_start: ['^(?:(?:hola|si|no|por favor)(?: [,.])? )*<language>$']

controls:
  robot:
    - '(?:eres|es usted|usted es|es esto|esto es|hablo con|hablando con|^es) (?:una? )?(?:robot|maquina|computadora|ordenador|grabacion|persona|humano|humana|inteligencia artificial|real)'
    - 'con quien (?:hablo|estoy hablando)|quien (?:habla|eres|es usted)'
  slower: ['despacio|mas lento|lentamente|(?:muy|demasiado|tan) (?:rapido|deprisa)']
  repeat:
    - 'repit\w+|repetir\w*|(?:diga|decir|dig|dime)\w* ~ (?:otra vez|de nuevo)|no (?:le |lo |te )?(?:he )?(?:entendi|entendido|entiendo|oi|oido|oigo|escuche|escuchado)|(?:que|como) (?:dijo|dice|ha dicho)|mas alto|mas fuerte'
    - '^(?:perdon|perdone|disculpe|como|que|mande|otra vez)(?: ,)?(?: porfavor)?(?: [?.])?$'
  wait: ['un momento|<start>(?:espere|espera|espereme|esperame|aguarde)<end>|(?:dejeme|dejame|permitame|voy a|tengo que) (?:\w+ )?(?:ver|mirar|pensar\w*|buscar|revisar|consultar)|no cuelgue']
  start_over: ['(?:empe[zc]|empie[zc]|comen[zc]|comien[zc])\w+ (?:de nuevo|otra vez|de 0|desde (?:0|el principio))|volv\w+ a (?:empezar|comenzar)']
  never_mind:
    - 'olvid(?:elo|alo|emoslo)|dej(?:elo|alo|ela|ala|emoslo)(?: asi| como esta)?|(?:mejor|pues) nada|ya no<end>|no (?:hace falta|se moleste)|cambiado de (?:idea|opinion)<end>|no (?:la |lo )?(?:cancele|reserve|cambie|mueva)(?: nada)?<end>|^nada<end>'
  help: ['que (?:mas )?(?:puede|puedes) hacer|que (?:puedo decir|opciones tengo)|como funciona esto']
  goodbye: ['adios|chao|chau|hasta (?:luego|pronto)|(?:eso )?(?:es|seria) todo(?! correcto)|nada mas<end>|que (?:tenga|pase) (?:un )?buen\w* \w+|numero equivocado|llamo (?:luego|mas tarde)']
  hello: ['^(?:(?:hola|alo|diga|oiga|um|buenas(?: tardes| noches)?|buenos dias|buen dia|me (?:oye|escucha)|esta ahi|sigo aqui|ya estoy|[,.?]) ?)+$']

intents:
  move:
    - 'reprogram\w+|reagend\w+|pospon\w+|aplaz\w+|(?:cambi|mov|muev|adelant|atras|retras|modific|pasar)\w* (?:(?:la|el) (?:hora|fecha|dia) de )?(?:(?:<determiner>|proxima|de) )*(?:cita|consulta|visita|reserva|<service>)'
    - '(?:cambi|mov|muev|pas)(?:ar|er|e|a)(?:me)?la|(?:la|me la) (?:puedo |puede |podria )?(?:cambi|mov|muev|pas)(?:ar|er|e|a)|cambio de (?:cita|hora|fecha)|<want> cambiar<end>'
  cancel:
    - '(?:cancel|anul)(?:ar|e|a|o|arla|ela|ala|arme)(?: (?:<determiner>|proxima))*(?: <visit>|<end>| (?:para|del?|lo del?) )|^(?:una )?cancelacion<end>'
    - 'no (?:puedo|podre|voy a poder|voy a) (?:ir|asistir|venir|llegar) a (?:mi|la) <visit>|ya no (?:quiero|necesito) (?:mi|la) <visit>'
  lookup:
    - '(?:cuando|a que hora|que dia|para cuando) (?:es|era|tengo|tiene|esta) ~ <visit>|(?:confirmar|comprobar|consultar|verificar|olvide|olvidado|recuerdo|recordar\w*) ~ (?:mi|su|la) (?:proxima )?cita|tengo (?:alguna|una) cita (?:\w+ )?\?|sicondicional tengo (?:alguna |una )?cita|cuando me toca'
  message: ['(?:dejar\w*|tomar|tome|dar\w*|dejo) (?:\w+ ){0,2}(?:mensaje|recado|nota)|me (?:llamen|devuelvan la llamada)|devolverme la llamada']
  services: ['(?:que|cuales) (?:son (?:sus|los) |tipos? de )?(?:servicios|tratamientos)|que ofrecen']
  insurance: ['(?:que|cual) ~ (?:seguro|aseguradora|plan|poliza) ~ (?:tengo|mi|mio|registrado|archivo|ficha|expediente|figura|consta)|(?:mi|nuestro) (?:seguro|aseguradora|poliza|cobertura)|estoy asegurad[oa]']
  price: ['cuanto (?:me |nos )?(?:cuestan?|vale|valen|sale|salen|cobran?|costaria|costara|va a costar|seria|es(?! el tiempo))|precios?|tarifas?|costo|coste']
  book:
    - '(?:pedir|hacer\w*|reserv\w+|agend\w+|program\w+|sacar|solicitar|concertar|coger|conseguir|apartar|dar(?:me|nos)?|deme|dame|da|dan|pongame|apunt\w+|anot\w+) (?:(?:me|para|<determiner>|nueva|1th) )*(?<!\bla )<visit>'
    - '<want> (?:(?:tambien|ya|una?|otra|otro|nueva) )*(?:cita|hora|consulta|<service>)'
    - '(?:reserve|reserva|agende|agenda|apunte|apunta|anote|anota)me|(?:reservar|agendar)(?:la|lo)?(?:<end>| para)'
    - '(?:<want>|puedo|podria|puede) (?:ir a |venir a )?(?:ver|visitar) (?:al?|a la|a un|a una) <clinician>|(?:<want>|puedo|podria) ir al <clinician>|que (?:me|le|lo|la) (?:vean?|atiendan?|revisen?)'
    - '(?:tienen?|hay|queda) (?:alguna? |una? )?(?:cita|huecos?|disponibilidad|espacio|horas? libres?)|^(?:una )?cita<end>'
    - '(?:registrarme|inscribirme|darme de alta)|soy (?:un |una )?(?:paciente nuev[oa]|nuev[oa] paciente)'
negated: ['(?:no|nunca|sin|ni|menos|excepto|en (?:vez|lugar) de)(?: (?:quiero|queria|necesito|es|para|la|lo|el|una?|con|ver|al?))*$']
before_clinician: ['(?:con|ver al?|a la|prefiero|no|menos)(?: el| la)?$']
before_a_name: ['(?:con (?:el|la)|ver (?:al|a la)|prefiero (?:al|a la))(?: doctor)$']
not_a_service: ['revisar (?:mi (?:agenda|calendario)|sicondicional)']

answers:
  'yes':
    - 'si|sip|claro|vale|de acuerdo|correct[oa]|exacto|exactamente|perfect[oa]|bien|estupendo|genial|excelente|adelante|dale|listo|orale|por supuesto|desde luego|eso es|asi es|confirmo|confirmado|hagalo|hazlo|proceda|reservela|me (?:sirve|conviene|funciona)|como no|^bueno(?: [.])?$|^porfavor(?: [.])?$'
  'no':
    - '(?<!\bo )no(?! (?:hay problema|pasa nada|se\b|estoy segur[oa]|lo se|me importa|importa|tengo preferencia))|nop|nunca|negativo|para nada|incorrect[oa]|equivocad[oa]|esta mal|de ninguna manera|en otro momento'
  qualifier:
    - 'pero|aunque|sin embargo|excepto|salvo|menos|sicondicional|solo|mejor|prefiero|preferiria|en realidad|espere|espera|un momento|quizas?|tal vez|a lo mejor|puede ser|no|nunca|cambi\w+|otr[oa]s?|diferente|antes|despues|mas (?:tarde|temprano)|creo|supongo|pregunt\w+|consultar\w*|pensar\w*|siempre que|1th|perdon|mal|problema|que sea|en (?:vez|lugar)'
  changing_question: ['^pero|mejor|cambi\w+|otr[oa]|diferente|antes|despues|mas (?:tarde|temprano)|mover\w*|1th|dijo|ha dicho|segur[oa] que|mujer|hombre']
  asked_back: ['^(?:si|seguro|de verdad|en serio|vale|(?:es|esta|seria) \w+) \?']
  harmless: ['no hay problema|sin problema|ningun problema|como no|por que no|sicondicional (?:es posible|puede|es tan amable)|nada mas']
  backchannel: ['^(?:(?:mhm|um|vale|si|ya|claro|bueno|bien|entiendo|de acuerdo|[,.]) ?)+$']
  thanks: ['gracias|agradezco|muy amable']

picks:
  other_day: ['otr[oa]s? (?:dias?|fechas?)|(?:dia|fecha) (?:diferente|distint[oa])']
  first: ['1th (?:opcion|horario|cita|hueco|doctor)(?! (?:disponible|libre|que))|(?:numero|opcion) 1|(?:la|el|lo) 1th<end>|^1th<end>|(?:la|el) (?:de )?mas temprano<end>']
  second: ['2th (?:opcion|horario|hora|cita|hueco|doctor)|(?:numero|opcion) 2|(?:la|el) 2th<end>|^2th<end>']
  third: ['3th (?:opcion|horario|hora|cita|hueco|doctor)|(?:numero|opcion) 3|(?:la|el) 3th<end>|^3th<end>']
  fourth: ['4th opcion|(?:numero|opcion) 4|(?:la 4th|el cuarto)<end>']
  fifth: ['5th opcion|(?:numero|opcion) 5|la 5th<end>']
  middle: ['(?:del|de en|de el) medio|intermedi[oa]']
  last: ['(?:la|el) (?:ultim[oa]|(?:de )?mas tarde)(?: (?:opcion|horario|cita|hueco|doctor)|<end>)']
  later: ['(?:muy|demasiado) (?:temprano|pronto)|mas tarde(?! (?:del?|en|por|hoy|#))|despues de eso']
  earlier: ['(?:muy|demasiado) tarde|(?<!lo )mas (?:temprano|pronto)(?! del?\b)|algo antes<end>|antes de eso']
  other: ['otr[oa]s? (?:horas?|horarios?|opcion|opciones|huecos?)|algo (?:mas|diferente)<end>|ningun[oa](?: de (?:es[oa]s|ell[oa]s))?<end>|que mas']
  any: ['cualquiera|cualquier <clinician>|(?:el|la|quien|con quien) (?:que )?sea|da (?:igual|lo mismo)|es igual|no (?:me )?importa|(?:sin|no tengo) preferencia|como (?:usted )?quiera']
  described: ['(?:la|el) del?']
asks_for_more: ['(?:algo|un poco|alguna?) (?:mas (?:tarde|temprano|pronto)|antes)']

subjects:
  other: ['(?:para|de|a|por) (?:mi|nuestr[oa]) (?P<who><relative>)', '(?:mi|nuestr[oa]) (?P<who><relative>) (?:necesita|tiene|quiere|quisiera)', '(?:para|^) ?(?P<who>otra persona|alguien mas|un familiar)', 'de parte de (?:mi )?(?P<who>\w+)']
  self: ['para mi(?! <relative>)(?: mism[oa])?|mi (?:proxima )?(?:<visit>|seguro|poliza|plan)|mis dientes|tengo (?:una? )?<visit>|^(?:soy )?yo(?: mism[oa])?<end>|soy (?:el|la) paciente|que me (?:vean?|atiendan?)']
same_relative: {mama: madre, papa: padre, esposo: marido, esposa: mujer, nino: hijo, nina: hija}

new_patient: ['(?:soy|es|somos) (?:un |una )?(?:paciente )?nuev[oa]s?|^(?:paciente nuev[oa]|nuev[oa] paciente)|(?:nunca|no) (?:he|ha) (?:ido|venido|estado)|1th (?:vez|visita)|no (?:estoy|esta) registrad[oa]|no (?:soy|es) paciente|registrarme|darme de alta']
existing_patient: ['ya (?:soy|es) paciente|(?<!no )(?:estoy|esta) registrad[oa]|no (?:soy|es) nuev[oa]|(?<!no )(?<!nunca )(?:he|ha) (?:ido|venido|estado)']

wrong:
  name: ['(?:nombre|apellido|paciente) (?:esta |es )?(?:mal|equivocad[oa]|incorrect[oa])|no es (?:mi|el|ese) nombre|(?:ese |esa )?no soy yo|mal escrito|(?:cambiar|corregir) el nombre|^(?:el|mi) (?:nombre|apellido)<end>']
  birth_date: ['fecha de nacimiento (?:esta |es )?(?:mal|equivocada|incorrecta)|(?:cambiar|corregir|no es) (?:la|mi) fecha de nacimiento|^(?:la|mi) fecha de nacimiento<end>']
  phone: ['(?:numero|telefono) (?:esta |es )?(?:mal|incorrecto)|otro (?:numero|telefono)|(?:cambiar|no es) (?:el|mi) (?:numero|telefono)|^(?:el|mi) (?:numero|telefono)<end>']
  clinician: ['otr[oa] <clinician>|cambiar (?:de|el|la) <clinician>|^(?:el|la) <clinician><end>']
  service: ['otro (?:servicio|tratamiento)|cambiar el (?:servicio|tratamiento)|^el (?:servicio|tratamiento)<end>']
  when: ['cambiar (?:la|el) (?:hora|fecha|dia)|(?:hora|fecha|dia) (?:esta mal|no me (?:va|viene|sirve))|^(?:la|el) (?:hora|fecha|dia)<end>']

questions:
  clause_start:
    - '(?<=[.?] )\w+|(?<=, )y'
    - '(?:(?<=, )(?:(?:y|pero|tambien) )*|(?<=\w )(?:(?:y|pero) )+)<question_word>'
  asks: ['^(?:(?:y|tambien|um|pero|bueno|oiga|porfavor|perdon) )*<question_word>', '\?$', 'digame|decirme|me (?:dice|dices)|saber|una (?:pregunta|duda)|preguntar|informacion|(?:la|su) direccion|(?:el|su) horario']
  about_clinic: ['abren?|abiertos?|abierta|cierran?|cerrad[oa]s?|trabajan|atienden (?:los|a)|(?:su|el) horario(?! (?:de las|mas))|escaleras|ascensor|deposito|pag(?:o|ar) (?:con|en|a)|formas? de pago|politica|cuanto (?:dura|tarda|tiempo)|que pasa|llevar|traer|aparca\w+|estaciona\w+|parqu\w+|parking|direccion|ubicad[oa]s?|silla de ruedas|aceptan?|(?:antes|despues) de (?:mi|la|una) <visit>|incluye|duele|llego tarde|recordatorio|(?:tengo|hay) que']
  addresses_clinic: ['tienen|ustedes|aceptan|hacen|venden']
  availability: ['disponib\w+|libres?|huecos?|algo|que tal|y sicondicional|posible|(?:puedo|puede|podria|podemos) (?:ser|ir|venir|pasar|reservar|probar|hacer\w*|tener)|tienen?|hay|mejor|^y']
  request_words: >-
    disponible disponibles disponibilidad libre libres hueco huecos espacio posible quizas quiza prefiero
    preferiria preferiblemente ideal viene conviene sirve funciona queda quedo probar probemos reservar hora horas horario
    fecha semana temprano eso sobre hacia alrededor cerca aproximadamente ir venir pasar dientes diente muela dentista
    visita consulta rutina dental sea digo decir realidad final mhm perfecto pongala pongamos cambiar nomas

names:
  lead_in: ['(?:(?:mi|su|el) )?(?:nombre(?: completo)?|apellidos?)(?: del paciente)?(?: es| son)?|(?:me|se) llam[oa]|(?:me|se) apellid[oa]|a nombre de|se escribe|se deletrea|soy|habla|es para|para|^es|(?<=, )es|si|claro|vale|bueno|um|hola|gracias|perdon|no|senor|senora|senorita|espacio|mi <relative>']
  introduced:
    self: '(?i:me llamo|mi nombre es|soy|habla) (?P<name>[A-Z][\w''-]+(?:(?: de| del| la| los)* [A-Z][\w''-]+){1,3})|(?i:me llamo|mi nombre es) (?P<lower>[\w''-]+ [\w''-]+)'
    other: '(?i:se llama|su nombre es|a nombre de|para|hij[oa]|espos[oa]|marido|mujer|madre|padre),? (?P<name>[A-Z][\w''-]+(?:(?: de| del| la| los)* [A-Z][\w''-]+){1,3})'
  born: ['naci(?:o|d[oa])?(?: el)?|fecha de nacimiento(?: es)?(?: el)?']
  postcode: ['codigo postal(?: es)?(?: el)?']
  date: ['\d\d?(?:th)? (?:de )?<month>(?: ,| del?)? \d\d(?:\d\d)?|\d+[-/.]\d+[-/.]\d+']
  date_begins: '(?<=\w\w)[ ,.]+(?:y )?(?:(?:mi|su) )?(?:naci(?:o|d[oa])?\b|fecha de nacimiento|(?:el )?\d|(?:el )?\w+ de (?:ene|feb|marz|abr|may|jun|jul|ago|sep|oct|nov|dic))'
