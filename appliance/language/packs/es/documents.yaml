# For answering from the clinic's Spanish documents. ../en/documents.yaml explains each part.

forms:
  money: '(?i)[$£€¢]|\b(?:d[oó]lar(?:es)?|euros?|libras|pesos|centavos|c[eé]ntimos|usd|gbp|eur|cad|aud|nzd)\b|\b(?:cuestan?|precio|tarifa|cargo|costo|coste|dep[oó]sito)(?: (?:es|de|desde))*:? \d+(?![\d ]*(?:%|por ciento|hora|d[ií]a|minuto))'
  label: '^(?:P|R|Pregunta|Respuesta)\d*[:.]\s+'
  sentence_end: '(?<!\bDr\.)(?<!\bDra\.)(?<!\bSr\.)(?<!\bSra\.)(?<!\bAv\.)(?<![ap]\.(?= m\.))(?<=[.?!])\s+(?=[A-ZÁÉÍÓÚÑ¿¡"])'
  refers_back: '(?:Esto|Eso|Este|Esta|Estos|Estas|Ella|Él|Ambos|Si no|De lo contrario|Allí)\b'
  yes_or_no: '^(?:Sí|No|Claro|Por supuesto)[.,!](?:\s+|$)'
  services: '(?i)servicios|tratamientos?|ofrecemos'
  inline_services: '(?i)(?:ofrecemos|(?:servicios|tratamientos)(?: \w+){0,3} (?:incluyen|son)):? (?P<items>(?:[^,.]{3,40}, ){2,}[^,.]{3,40},? y [^,.]{3,40})\.'
  between_items: ',? y (?!.*,)|, '
and_more: y más
stemmer: spanish

small_talk: >-
  acerca alguien cerca clinica consulta consultorio cosa cuales cuanto decir decirme dental dentista digame disponible
  duda hacen informacion lugar paciente pacientes pasa politica posible pregunta preguntar saber sitio sobre
  suelen usar visita visitas aceptan ofrecen debo debe podemos

topics:
  - ['(?:que|algo) ~ (?:llevar|traer|llevo|traigo)', 'traiga\w*|traer|lleve|identificacion']
  - ['pacientes? nuev[oa]s?|nuev[oa]s? pacientes?|registrarme|darme de alta', 'pacientes? nuev[oa]s?|nuev[oa]s? pacientes?|registr\w+']
  - ['(?:llego|llegar|llegue|voy) (?:\w+ )?tarde|retras\w+', 'llega\w* ~ tarde|retras\w+']
  - ['cancel\w+|anul\w+|faltar|falto', 'cancel\w+|anul\w+']
  - ['(?:a |hasta )?que hora (?:abren?|cierran?)|horarios?|abren?|abiert[oa]s?|cierran?|cerrad[oa]s?', 'abrimos|abiert[oa]s?|horario|cerramos|cerrad[oa]s?']
  - ['aparca\w+|estaciona\w+|parquea\w+|parking|dejar (?:el|mi) (?:coche|carro|auto)', 'aparca\w+|estaciona\w+|parking']
  - ['direccion|donde (?:estan?|queda|quedan|se encuentran?)|ubica\w+|como (?:llego|llegar|se llega)', 'direccion|ubicad[oa]s?|estamos en']
  - ['metro|autobus|bus|tren|transporte publico', 'metro|autobus|tren|parada|estacion']
  - ['(?:acceso para )?sillas? de ruedas|accesib\w+|escaleras|ascensor|elevador|rampa', 'sillas? de ruedas|accesib\w+|escalones|ascensor|rampa']
  - ['(?:formas?|metodos?) de pago|pagar|tarjetas?|efectivo|cheques?', 'efectivo|tarjetas? de (?:credito|debito)|pag\w+']
  - ['seguros?|aseguradoras?|mutuas?', '(?:aceptamos|trabajamos) ~~ seguros?|planes de seguro|aseguradoras?']
  - ['cuanto (?:tiempo )?(?:dura|tarda|toma)n?', 'dura\w*|tarda\w*|minutos|media hora']
  - ['ninos?|ninas?|hij[oa]s?|menores|bebes?', 'ninos|menores|infantil|pediatr\w+']
  - ['nervios\w*|miedo|ansiedad|sedacion', 'nervios\w*|miedo|ansiedad|sedacion']
  - ['telefono|correo(?: electronico)?|email|contact\w+', 'telefono|correo|email']
  - ['perro guia|animal\w*|mascotas?|perro', 'animal\w*|perros?|mascotas?']
