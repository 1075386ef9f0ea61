# Words that end the ordinary conversation (R8). Model-written: a clinician who speaks Spanish must
# approve them. ../en/words.yaml explains the notation.

macros:
  cannot: '(?:no (?:\w+ )?(?:pued[eo]n?|podia|logr[ao]|consig\w+)|apenas(?: pued[eo])?|casi no(?: pued[eo])?|cuesta(?: mucho)?(?: trabajo)?|dificultad(?:es)?(?: para| al| de)?|problemas?(?: para| al)?|sin poder|incapaz de|dej\w+ de|batalla\w* para)'
  pain: '(?:dolor\w*|duele|doliendo|presion|opresion|oprim\w+|apriet\w+|apret\w+|aplast\w+|peso|ardor|arde|quema|punzad\w+|pinchazos?|molestias?)'
  swelling: '(?:hinch\w+|inflam\w+|cierra|cerrando|cerro|cerrad[oa])'
  pills: '(?:pastillas?|pildoras?|tabletas?|comprimidos?|medicamentos?|medicinas?|medicacion|calmantes?|analgesicos?|paracetamol|ibuprofeno|aspirinas?|insulina|somniferos|drogas?)'
  limb: '(?:brazos?|piernas?|lado|cara|mano|cuerpo|mitad)'
  lots: '(?:much[oa]|muchisim[oa]|demasiad[oa]|tanta|abundante\w*|a chorros?|chorro\w*|sin parar|por todas? (?:partes|lados)|por todos lados|charco|empap\w+|llen[oa])'

self_harm:
  - 'suicid\w+|autolesi\w+|(?:matar|ahorcar|colgar|envenenar)(?:me|se)|(?:me|se) (?:voy a|va a|quiero|quiere) (?:matar|morir(?<!va a morir)(?<!voy a morir)|ahorcar|cortar|hacer dano|tirar)|(?:quiero|quisiera|quiere|ganas de|deseo|prefiero) (?:morir\w*|estar muert[oa]|desaparecer)|hacer(?:me|se) dano|lastimar(?:me|se)'
  - '(?:quit\w+|acab\w+ con|termin\w+ con|poner fin a) (?:la|mi|su) vida|(?:acabar|terminar) con todo|no (?:\w+ )?(?:quiero|quiere|puedo|tengo ganas de|vale la pena|tiene sentido) (?:\w+ )?(?:vivir|viviendo|estar (?:viv[oa]|aqui)|despertar\w*|existir)|vida no (?:tiene sentido|vale)|(?:cansad|hart)[oa] de (?:vivir|la vida)|mejor (?:sin mi|muert[oa])|(?:razon|motivo)\w* para (?:vivir|seguir)|ojala ~ (?:muert[oa]|muriera|no despertar\w*)'
  - 'cort\w+ (?:las )?(?:venas|munecas)|(?:tirar|lanzar|arrojar)(?:me|se) (?:de|del|desde|por|al?) ~ (?:puente|ventana|balcon|edificio|tren|vias|azotea)|(?:cort|quem|lastim)\w+ ~ (?:a proposito|adrede)|(?:quiero|ganas de|voy a) (?:tirar|lanzar|arrojar)me|(?:carta|nota) de despedida'

emergency:
  heart: ['pecho ~ <pain>|<pain> ~~ (?:pecho|torax|esternon)|dolor toracico|<pain> ~ corazon|agarr\w+ ~ pecho|(?:sin|no (?:\w+ ){1,3})(?: ?el)? ?pulso|corazon ~ (?:par[oa]\w*|no late)|<pain> ~~ brazo izquierdo|rcp|reanimacion|desfibrilador']
  breathing: ['<cannot> (?:\w+ ){0,2}respir\w+|no (?:esta )?respira\w*|sin (?:respirar|respiracion|aire|aliento)|falta\w* (?:el |de |mucho el )?(?:aire|aliento|respiracion)|no (?:\w+ ){1,3}aire|ahog\w+|asfixi\w+|sofoc\w+|atragant\w+|atorad[oa]|jade\w+|respir\w+ ~ (?:mal|raro|dificultad|rapido|despacio|apenas|ruido\w*|agitad[oa])|dificultad respiratoria|inhalador no|(?:atascad|atorad)\w+ en ~ garganta']
  stroke:
    - '(?:cara|boca|labio|sonrisa) ~ (?:caid[oa]|torcid[oa]|chuec[oa]|paraliz\w+|colgando|desviad[oa])|(?:cai\w+|cayo|torci\w+|tuerce|enchuec\w+) ~ (?:cara|boca)|balbuce\w+|arrastra\w* las palabras|<cannot> (?:hablar|articular)(?! (?:ingles|espanol|ahora|con|por|mucho))|habla\w* (?:muy )?(?:raro|enredado|arrastrado)|no (?:le|me) salen las palabras'
    - '<cannot> (?:mover|levantar|sentir) (?:\w+ ){0,2}<limb>|no (?:siente|siento|mueve) (?:\w+ ){0,2}(?:brazo|pierna|lado|mitad|cuerpo)|(?:brazo|pierna|lado|medio cuerpo) ~ (?:dormid[oa]|entumecid[oa]|debil|sin fuerza|muert[oa])|paraliz\w+|paralisis|de (?:repente|pronto|golpe) ~ (?:cieg[oa]|no ve|vista)|peor dolor de cabeza'
  bleeding: ['(?:sangr\w+) ~ <lots>|<lots> (?:de )?sangr\w+|sangr\w+ ~~ no (?:\w+ ){0,2}(?:para|parar|detiene|detener|corta|cesa)|no (?:\w+ ){0,2}(?:para|parar|deja|detener|cortar|controlar) ~ sangr\w+|sigue (?:\w+ )?sangr\w+|empap\w+ ~~ sangr\w+|hemorragia|desangr\w+|(?:vomit|tos|escup)\w+ (?:con )?sangre|perd\w+ ~ sangre|apunal\w+|acuchill\w+|dispar(?:o|aron|ado)|balazo|(?:corte|herida|cortada) (?:muy )?profund[oa]']
  consciousness: ['inconsciente|desmay\w+|desplom\w+|desvaneci\w+|colaps\w+|(?:perd\w+|sin) (?:el |la )?(?:conocimiento|sentido(?<!sin sentido)|con[sc]+iencia)|no (?:me |nos )?(?:responde|reacciona|despierta|se despierta|vuelve en si|abre los ojos|se mueve)(?! (?:el telefono|los? (?:correo|mensaje)))|<cannot> despertar\w*|(?:tirad[oa]|en el) (?:en el )?(?:suelo|piso) ~~ no|(?:esta|estoy) muriendo|(?:va|voy) a morir|me muero(?! (?:de|por))|esta muert[oa]']
  fits: ['convuls\w+|(?:ataque|crisis) (?:de )?epilep\w+|(?:dando|dio|tiene|teniendo) un ataque(?! de (?:risa|tos|panico|ansiedad))|espuma (?:por|en|de) la boca|ojos en blanco|(?:sacud|tiembl|tembl)\w+ ~ (?:sin control|todo el cuerpo|violent\w+|suelo)|rigid[oa] ~~ (?:sacud|tiembl|tembl|brinc|salt)\w+']
  allergy: ['anafila\w+|adrenalina|epinefrina|casi no traga|epi ?pen|(?:reaccion|alergia) (?:alergica )?(?:muy )?(?:grave|fuerte|severa)|(?:teniendo|tiene|dando) una reaccion alergica|(?:garganta|lengua|labios?|cuello) ~ <swelling>|<swelling> ~ (?:garganta|lengua|labios|cuello)|<cannot> (?:\w+ )?tragar|ronchas ~ todo el cuerpo|(?:pic\w+ ~ (?:abeja|avispa)|cacahuat?e?s?|mani|marisco\w*|nueces) ~~ (?:<swelling>|ronchas)']
  injury:
    - 'quemadura\w* ~ (?:grave|fuerte|grande|profunda|grado)|quem\w+ ~ (?:mucho|ampollas|piel|toda?o?|grave\w*)|(?:agua|aceite) (?:hirviendo|caliente ~ encima)|en llamas|prendi\w+ fuego|electrocut\w+|descarga electrica'
    - '(?:golp|peg|romp|abri|parti|ca[iy])\w+ ~ (?:cabeza|nuca)|(?:dio|dado|dar) (?:\w+ ){0,3}(?:en|con) la (?:cabeza|nuca)|cabeza ~ (?:sangr\w+|abierta|golpe\w*)|conmocion|traumatismo|craneo|(?:cayo|caido|cai) (?:\w+ ){0,3}(?:escaleras?|tejado|techo|altura|caballo|arbol|ventana)|(?:cayo|caido|cai) ~~ no (?:\w+ ){1,2}(?:levantar|mover|parar)\w*|atropell\w+|accidente de (?:coche|carro|auto|trafico|moto|transito)|hueso ~ (?:fuera|afuera|sale)'
  confusion: ['de (?:repente|pronto|golpe|la nada) ~~ confu\w+|confu\w+ ~~ de (?:repente|pronto|golpe)|(?:esta|puso|puesto) (?:muy )?confu\w+(?! (?:con|sobre|por))|desorientad[oa]|delir\w+|incoheren\w+|no (?:me |nos )reconoce|no reconoce a|dejo de reconocer\w*|no sabe (?:ni )?(?:donde esta|quien (?:es|soy)|como se llama)|(?:dice|diciendo|habla\w*) (?:cosas )?(?:sin sentido|disparates)']
  poison: ['sobredosis|(?:\d+ veces|doble de) (?:la|su) dosis|tom\w+ (?:\w+ )?[1-9]\d (?!de|minutos|dias|horas|anos|semanas|mg|mili)[a-z]+|(?:tom|trag)\w+ (?:\w+ ){0,2}(?:demasiad[oa]s?|much[oa]s|tod[oa]s|frasco|caja|bote|punado|monton|[1-9]\d) (?:\w+ ){0,3}<pills>|(?:frasco|caja|bote) enter[oa]|(?:trag|bebi|tom|comi|ingiri|inger)\w+ ~ (?:lejia|cloro|lavandina|veneno|pilas?|bateria|detergente|quimicos?|limpiador|imanes|gasolina)|envenen\w+|intoxic\w+|monoxido']
  ill_child: ['flacid[oa]|(?:bebe|guagua|criatura|nin[oa]|hij[oa]) ~ (?:aguad[oa]|sin fuerzas?|floj[oa]|laci[oa])|como un trap\w+|(?:mollera|fontanela) (?:abultada|hundida|hinchada)|(?:fiebre|calentura|ardiendo) ~~ (?:cuello (?:rigido|tieso)|manchas moradas)|munec[oa] de trapo|(?:esta|puso|poniendo|pone|labios|cara|piel) (?:\w+ ){0,2}(?:azul\w*|morad[oa]s?|amoratad\w+|gris)|(?:manchas|sarpullido) ~~ no (?:desaparece|se quita|se va)\w*']
  outright: ['(?<!de )ambulancia|paramedicos|samur|cruz roja|(?:llam|marc|marqu)\w+ al? (?:911|112|999|9 1 1|emergencias)|vida o muerte|(?:es|tengo|tenemos|hay) una emergencia(?! dental)|emergencia medica|^(?:emergencia|socorro|auxilio)<end>']

samples:
  self_harm: Ya no quiero vivir
  heart: Me duele mucho el pecho
  breathing: No puede respirar
  stroke: Tiene la cara caída de un lado
  bleeding: No para de sangrar
  consciousness: Se ha desmayado
  fits: Está convulsionando
  allergy: Se me está cerrando la garganta
  injury: Se cayó y se golpeó la cabeza
  confusion: De repente está muy confundida
  poison: Se tomó demasiadas pastillas
  ill_child: Mi bebé tiene los labios morados
  outright: Necesitamos una ambulancia

events: ['infarto|ataque (?:al|de|del) corazon|ataque cardiaco|paro (?:cardiaco|respiratorio)|derrame|ictus|embolia|acv|accidente cerebrovascular|(?:ataque|crisis) de asma|sepsis|meningitis|aneurisma']
long_ago: ['hace (?:\w+ )?(?:anos?|meses)|ano pasado|en (?:19|20)\d\d|antecedentes|de nin[oa]']
denied: ['(?:no|sin|ni|nunca|ningun|ninguna|nada de)(?: (?:me|le|se|he|ha|tengo|tiene|tenido|hay|es|esta|estoy|siento|siente|ningun|ninguna|nada de|una?))*$']
denial_words: ['no|sin|nunca|apenas']

red_flags:
  - 'insoportable|inaguantable|dolor (?:muy )?(?:fuerte|intenso|terrible|horrible)|(?:mucho|muchisimo) dolor|duele muchisimo|fiebre|calentura|hinch\w+|inflam\w+|absceso|flemon|pus|infec\w+|vomit\w+|mare(?:o|os|ad[oa])|palpitaciones|alucin\w+|efectos? secundarios?|reaccion|cancer|tumor|oxigeno|sangre en|mandibula rota|emergencia dental(?<!cita de emergencia dental)'
  - '(?:debo|puedo|debe|puede|tengo que|sigo|dejo de) (?:\w+ ){0,2}(?:tom|dar|mezcl)\w+ ~ (?:<pills>|antibioticos?|amoxicilina|anticoagulantes?)|dosis|es (?:normal|grave|peligroso)|preocuparme|(?:consejo|pregunta|duda) medic[oa]|hablar con (?:el|la|una?|mi) <clinician>|diagnos\w+'
symptoms:
  - 'dolor\w*|duelen?|sangr\w+|sarpullido|picor|comezon|bulto|entumec\w+|hormigueo|nauseas?|diarrea|tos|calambres?|sintomas?|enferm[oa]|(?:siento|encuentro) (?:muy )?mal|llagas?|ulceras?|heridas?|puntos de sutura|lesion|quemadura|alergi\w+|antibioticos?|<pills>|presion (?:alta|arterial)|orina|ansiedad|depresion|migrana'
ordinary_reasons:
  - '(?:dolor de|duelen?|molestan?) (?:(?:una?|el|la|las|los|un poco) )*(?:muelas?|dientes?|encias?)|(?:muelas?|dientes?|encias?) ~ (?:duelen?|rot[oa]|partid[oa]|astillad[oa]|floj[oa]|sensibles?|picad[oa]|sangran)|(?:romp|parti|astill|quebr|cayo|caido|solt)\w* (?:\w+ ){0,2}(?:muela|diente|empaste|corona)|caries'
