# For answering from the clinic's French documents. Model-written. ../en/documents.yaml explains each part.

forms:
  money: '(?i)[$£€¢]|\b(?:dollars?|euros?|livres sterling|francs?|centimes|usd|gbp|eur|cad|aud|nzd|chf|f?cfa)\b|\b(?:co[uû]te(?:nt)?|co[uû]t|prix|tarif|frais|honoraires|acompte)(?: (?:est|sont|de|dès|à partir))* ?:? \d+(?![\d ]*(?:%|pour cent|h\b|heure|jour|minute))'
  label: '^(?:Q|R|Question|Réponse)\d*\s?[:.]\s+'
  sentence_end: '(?<!\bDr\.)(?<!\bDre\.)(?<!\bM\.)(?<!\bMme\.)(?<!\b[Aa]v\.)(?<!\bSt\.)(?<=[.?!])\s+(?=[A-ZÀÂÇÉÈÊÎÔ«"])'
  refers_back: '(?:Cela|Ceci|Ça|Ce|Cet|Cette|Ces|Celui|Celle|Elle|Elles|Ils|Sinon|Dans ce cas)\b'
  yes_or_no: '^(?:Oui|Non|Bien sûr|Absolument)(?:[.,]|\s?!)(?:\s+|$)'
  services: '(?i)services|soins|traitements?|prestations|nous proposons'
  inline_services: '(?i)(?:nous (?:proposons|offrons)|(?:services|soins|traitements)(?: \w+){0,3} (?:comprennent|incluent|sont))(?:\s?:)? (?P<items>(?:[^,.]{3,40}, ){2,}[^,.]{3,40},? et [^,.]{3,40})\.'
  between_items: ',? et (?!.*,)|, '
and_more: entre autres
stemmer: french

small_talk: >-
  acceptez cabinet chose clinique connaitre demander dentaire dentiste disponible dites dois doit endroit existe faites information
  informations offrez part passe patient patients politique possible pres proposez quelquun question renseignement savoir sujet
  utiliser visite visites

topics:
  - ['(?:que|quoi|quels?) ~ (?:apporter|amener)|(?:apporter|amener) quoi', 'apport\w+|munir|piece de identite']
  - ['nouve(?:au|aux|lles?) patiente?s?|inscri\w+', 'nouve(?:au|aux|lles?) patiente?s?|inscri\w+']
  - ['(?:en |du )?retard', 'retard']
  - ['(?:conditions? de )?annul\w+|manquer?|rater?', 'annul\w+']
  - ['(?:(?:jusque )?a )?quelle heure (?:\w+ ){0,2}(?:ouvr|ferm|ouvert)\w*|(?:horaires?|heures) de ouverture|horaires?|ouvr\w+|ouverte?s?|ferm\w+', 'ouvr\w+|ouverte?s?|horaires?|ferm\w+']
  - ['garer(?: ma voiture)?|stationn\w+|parking|parquer', 'garer|stationn\w+|parking']
  - ['adresse|ou (?:etes vous|vous etes|se trouve|est le cabinet)|situee?s?|trouvez|comment (?:venir|vous trouver|se rendre)', 'adresse|situee?s?|nous sommes au']
  - ['metro|autobus|bus|tram\w*|train|transports? en commun', 'metro|autobus|bus|tram\w*|train|arret|station|gare']
  - ['(?:acces (?:\w+ ){1,2})?(?:fauteuils?|chaises?) roulante?s?|accessib\w+|handicap\w*|mobilite reduite|escaliers?|ascenseur|rampe', '(?:fauteuils?|chaises?) roulante?s?|accessib\w+|plain pied|marches|ascenseur|rampe']
  - ['(?:moyens?|modes?) de paiement|payer|regler|cartes?(?: bancaires?| bleues?| de credit)?|especes|liquide|comptant|cheques?', 'especes|comptant|cartes? (?:bancaires?|de (?:credit|debit))|paiement|reglement']
  - ['assurances?|mutuelles?', '(?:acceptons|travaillons) ~~ (?:assurances?|mutuelles?)|mutuelles?|assureurs?']
  - ['combien de temps(?: ca)?(?: (?:dure|prend))?|duree', 'dure\w*|minutes|demi heure']
  - ['enfants?|bebes?|mineurs?', 'enfants|mineurs|pediatr\w+']
  - ['peur|angoiss\w+|anxi\w+|stress\w*|phobie|sedation', 'peur|angoiss\w+|anxi\w+|sedation']
  - ['(?:numero de )?telephone|courriel|(?:e )?mail|email|contact\w*|joindre', 'telephone|courriel|mail|email']
  - ['chiens?(?: guides?)?|anima(?:l|ux)', 'anima(?:l|ux)|chiens?']
