# What callers say. Model-written. ../en/words.yaml explains the notation, and words.yaml says what
# has become of apostrophes and of "ne".

macros:
  question_word: '(?:estceque|est (?:ce|il)|que (?:estceque|faut|dois|se|faites|proposez)|(?:a |de |jusque a )?quel(?:le)?s?|ou (?:estceque|est|sont|etes|se|puis|peut|dois)|quand|comment|combien|pourquoi|y a il|(?:puis|dois|pourrais) je|(?:avez|auriez|etes|pouvez|pourriez|acceptez|prenez|faites) vous|peut on|faut il)(?!\w)'
  visit: '(?:rdv|consultation|visite|reservation|creneau|seance|<service>)'
  determiner: '(?:une?|mon|ma|mes|son|sa|notre|le|la|les|ce|cette|autre|prochaine?)'
  relative: '(?:fils|filles?|enfants?|bebe|garcon|gamine?|ado|mari|femme|epou(?:x|se)|conjointe?|compagnon|compagne|chum|blonde|(?:grand |belle )?mere|maman|(?:grand |beau )?pere|papa|parents|mamie|papi|petite? (?:fils|fille)|frere|soeur|oncle|tante|neveu|niece|cousine?|amie?|voisine?|copain|copine)'
  staff: '(?:personne|(?:etre )?humain|quelquun|receptionniste|reception|accueil|standard(?:iste)?|secretaire|secretariat|operat(?:eur|rice)|agente?|conseill(?:er|ere)|personnel|responsable|assistante|preposee?|employee?)'
  clinician: '(?:docteur|dentiste|medecin|praticien(?:ne)?|infirmi(?:er|ere)|hygieniste|specialiste|orthodontiste|kine\w*)'
  want: '(?:veux|veut|voulons|vouloir|voudrai[st]|voudrions|voulais|aimerai[st]|aimerions|souhait\w+|desire\w*|besoin de|faut|faudrait|cherche|appelle pour|cest pour|ce serait pour)'
  unless_denied: '(?! (?:l[ea] )?(?:surtout |donc |finalement )?(?:pas|plus(?! t)|rien|jamais)\b)'
  end: '(?= ?(?:svp|merci|maintenant|alors)?(?: ?[,.?]|$))'
  start: '(?:^|(?<=[,.?] ))(?:(?:euh|bon|ben|alors|daccord|et|mais|pardon|svp|bonjour|non|oui) (?:, )?)*'
  # All that a plain yes may be made of.
  plain_yes: '(?:a|absolument|accepte|aimable|allez|allons|alors|annuler|annulez|arrange|au|aussi|avance|avec|aucun|beau|beaucoup|ben|bien|bientot|bon|bonne|ca|ce|celui|certainement|cest|cher|chere|comme|confirme|confirmer|confirmez|conviendra|convient|correct|correcte|daccord|de|deplacer|deplacez|docteur|donc|du|effectivement|elle|en(?= prie)|aller(?<=y aller)|entendu|est|et|euh|evidemment|exact|exactement|excellent|fait|faites|faute|fonctionne|formidable|genial|gentil|hesitation|hesiter|ideal|il|impeccable|infiniment|ira|je|journee|la|le|madame|mademoiselle|mais|marche|me|meme|merci|mhm|moi|mon|monsieur|nickel|nom|note|nous|numero|on|oui|parfait|parfaite|parfaitement|pas|patiente?|petite?|plaisir|pour|pouvez|prendre|prends|prie|problemes?|rdv|remercie|reserve|reserver|reservez|revoir|roule|sans|sera|soir|soucis?|suis|super|sur|sure|svp|top|tout|tres|va|vais|valide|valider|validez|vas|vers|veux|voila|volontiers|voudrais|vous|vraiment|y|deja(?= venue?| patiente?)|venue?)'
  # What takes a yes back, wherever it stands.
  doubt: '(?:mais|si|sinon|sauf|excepte|a part|par contre|en revanche|cependant|pourtant|toutefois|quoique|plutot|enfin|finalement|en fait|au lieu|a la place|prefer\w+|mieux|chang\w+|autres?|different\w*|plus t(?:ot|ard)|attend\w*|un instant|de abord|condition|sous reserve|tant que|pourvu|du moment|a moins|au cas|peutetre|reflechi\w*|hesit\w+|depend)'

routes:
  person:
    - '(?:parl(?:er|ez)|(?<!je )parle|discuter|causer|joindre|pass(?:ez|er|e)|transfer\w+|en (?:relation|contact|ligne)|basculez|avoir)(?: moi)? (?:(?:a|au|avec|vers|une?|le|la|votre|vraie?|autre|membre du|directement) )*<staff>(?! (?:de autre )?pour (?:le|la|mon))'
    - '<start>(?:(?:une?|le|la|vraie?) )*(?:(?<=e )personne|humain|receptionniste|reception|accueil|standard|secretaire|secretariat|operat(?:eur|rice)|agent|conseiller)(?: reelle| humaine?| physique)?<end>'
    - '(?:<want>|prefere|donnez moi) (?:une?|le|la) (?:vraie? )?(?:personne|humain|etre humain|receptionniste|secretaire|operat(?:eur|rice)|agent|conseiller)|<want> (?:que )?je parle a <staff>'
    - 'transferez moi|passez moi(?! (?:a|au|plutot|mon)\b)|(?:pas|refuse de|marre de) parler (?:a|avec) (?:une? )?(?:machine|robot|ordinateur|repondeur|boite vocale)'
  professional:
    - '(?:ici|cest|je suis|(?:je (?:vous )?)?appelle (?:de|du|depuis)) (?:\w+ (?:, )?(?:de|du) )?(?:la part (?:de|du) )?(?:l[ae] )?(?:pharmacie|hopital|laboratoire|labo|police|gendarmerie|ehpad|chsld|clsc|maison de retraite|services sociaux|cpam)'
    - '(?:je suis|ici) (?:le |la |son |sa |une? )?(?:pharmacien(?:ne)?|assistante sociale|travailleu\w+ sociale?|chirurgien|sage femme|medecin traitant|docteur \w+)|(?:sujet|propos) de une? (?:de vos )?patiente?s?|patiente? (?:commune?|en commun)|confrere|consoeur'
  relay: ['(?:service|appel|centre|operat\w+) (?:de |par )?relais|relais telephonique|teleimprimeur|je suis (?:le |son |une? )?interprete']
  results: ['resultats?|(?:analyses?|radios?|radiographies?|biopsie|prise de sang) ~ (?:prete?s?|arrivee?s?|revenue?s?)']
  refill: ['(?:plus de |pas de )?(?:ordonnances?|prescriptions?)|renouvel\w+ ~ (?:traitement|<pills>)|(?:plus|court|manque|bout) de (?:\w+ )?(?:<pills>|antibiotiques?|ventoline)']
  complaint:
    - 'plaintes?|plaindre|reclamation|(?:mecontente?|insatisfaite?|furieu\w+|decue?|pas (?:du tout )?(?:contente?|satisfaite?))|inadmissible|scandaleux|inacceptable|(?:factur|debit|pay|prelev)\w+ (?:2 fois|en trop|en double)|(?:impoli|desagreable|malpoli)e?s?|(?:veux|exige|demande) (?:un remboursement|etre remboursee?)|remboursez moi|mal (?:recue?|traitee?|soignee?)'
  no_transcription: ['(?:pas|refuse|arretez|oppose|sans|coupez) (?:\w+ ){0,5}(?:transcri\w+|enregistrement|enregistriez)|(?:veux pas|souhaite pas|refuse|accepte pas|arretez|pas envie) (?:\w+ ){0,5}enregistr\w+|enregistrez pas']
  benefits:
    - '(?:assurances?|mutuelle|secu|securite sociale|regime|ramq|complementaire) (?:\w+ ){0,3}(?:couvre\w*|couvrir\w*|rembours\w+|paie|paye|en charge)|(?:cest|est|sera|suis|sont|ce|il|je) (?:bien )?(?:couverte?s?|remboursee?s?|prise? en charge)|reste a charge|franchise|tiers payant|ticket moderateur'
  language: ['(?:<want>|avec|avoir) (?:une? )?(?:interprete|traduct(?:eur|rice))|(?:parle|comprends) pas (?:bien |tres bien )?(?:le )?francais']

# Tried with no rewrites, and with apostrophes left out.
language_requests:
  anywhere:
    - '(?<!ne )(?<!qui )(?<!pas )(?:parlez|parles|parle|parler|parlons|continuer|continuons|poursuivre|repondre|repondez|servie?)(?: (?:vous|tu|moi|seulement|uniquement|a quelquun))*(?: en| le)? <language>|ne parle que (?:le )?<language>'
    - '(?:en |^)<language>(?: ,)? (?:s ?il (?:vous|te) plait|svp|stp)|^en <language>$|(?:passer|passez|passons|revenir|service|possible) (?:en|au) <language>|(?:je prefere|prefererais) (?:en |le )?<language>'
  at_the_start: ['^(?:(?:bonjour|bonsoir|allo|oui|non|euh)(?: [,.])? )*(?:en )?<language>$']

controls:
  robot:
    - '(?:etes vous|vous etes|tu es|es tu|te es|cest|est ce|je parle (?:a|avec)) (?:bien )?(?:une? )?(?:vraie? )?(?:robot|machine|ordinateur|repondeur|enregistrement|personne(?! (?:qui|agee))|humaine?|etre humain|intelligence artificielle|ia|reelle?)'
    - 'a qui (?:estceque )?(?:je parle|ai je)|qui (?:etes vous|es tu|est a le appareil)'
  slower: ['lentement|plus doucement|moins (?:vite|rapidement)|trop (?:vite|rapide)|ralenti\w+|pas si vite']
  repeat:
    - 'repet\w+|redi(?:re|tes)|(?:pas|mal|rien) (?:bien |tout |tres bien )?(?:compris|entendu|saisi)|(?:comprends|entends) (?:pas|mal|rien)|(?:vous avez|avez vous) dit(?: quoi)? \?|vous (?:disiez|dites \?)|plus fort|encore une fois|plait il'
    - '^(?:pardon|comment|quoi|hein|excusez moi)(?: ca)?(?: ,)?(?: svp)?(?: [?.])?$'
  wait: ['un instant|<start>(?:attendez|attends|patientez|minute)(?: un peu| 2 minutes)?<end>|(?:laissez moi|je vais|je dois) (?:\w+ )?(?:regarder|reflechir|chercher|verifier(?! (?:mon|le) rdv)|voir<end>)|je (?:regarde|verifie|cherche) (?:mon|ma|dans)|quittez pas|bougez pas']
  start_over: ['recommenc\w+|(?:repren|repart)\w+ (?:tout )?(?:depuis le debut|du debut|au debut|(?:a|de|vers) 0)']
  never_mind:
    - 'laiss(?:ez|e|ons) (?:tomber|faire|beton)|oubli(?:ez|e|ons)(?: ca| tout)<end>|^oubliez<end>|laissez(?: l[ea])?(?: comme (?:ca|cest|il est)| tel quel)?<end>|pas la peine|tant pis<end>|change de avis<end>|je (?:le garde|garde mon rdv|maintiens)|(?:annulez|reservez|changez|deplacez) (?:surtout )?(?:pas|rien)(?: (?:mon|le|ce) rdv)?<end>|^rien<end>'
  help: ['que (?:pouvez|savez) vous faire|que vous (?:pouvez|savez) faire|vous (?:pouvez|savez) faire quoi|sont mes options|comment ca (?:marche|fonctionne)<end>|^aide<end>']
  goodbye: ['au revoir|a bientot|a la prochaine<end>|bye|(?:cest|ce sera|ca sera) tout(?! (?:bon|a fait|correct|ce|de))|rien de (?:autre|plus)<end>|bonne (?:journee|soir|fin de journee|continuation)|(?:mauvais|faux|trompee? de) numero(?<!cest le mauvais numero)|je (?:vous )?rappellerai|je (?:vous )?rappelle plus tard']
  hello: ['^(?:(?:(?:oui (?:, )?)?(?:allo|bonjour|bonsoir)|salut|bon matin|euh|madame|monsieur|vous me entendez|vous etes la|(?:il )?y a quelquun|je suis (?:toujours )?la|me revoila|[,.?]) ?)+$']

intents:
  move:
    - '(?:reprogramm|replanifi|report|decal|deplac|repouss)(?:er|ez|e)(?<!me deplacer)(?<!se deplacer)(?<!me deplace)<unless_denied>(?: (?:moi|<determiner>))*(?: <visit>)?'
    - '(?:(?:chang|modifi|avanc|recul|boug)(?:er|ez|e)|remettre) (?:(?:le|la) (?:heure|date|jour|horaire) (?:de|du) )?(?:(?:<determiner>|de) )*<visit>'
    - '(?<=le )(?:changer|modifier|avancer|reculer|bouger)|(?:changez|avancez) le(?= (?:a|au|pour|vers)\b|<end>)|(?:changement|report|deplacement|modification) de (?:mon )?(?:rdv|horaire|date)|<want> (?:changer|modifier)<end>'
  cancel:
    - '(?:annul|decommand|cancell?)(?:er|ez|e|iez)<unless_denied>(?: (?:moi|<determiner>))*(?: <visit>|<end>|(?= (?:pour|celui|celle|demain|aujourdhui|<weekday>|\d+)\b))|supprim(?:er|ez) (?:<determiner> )+<visit>|(?:^|(?<=pour )|(?<=cest ))(?:une )?annulation(?: de <visit>|<end>)'
    - '(?:peux|pourrai|pourrais|pourra|peut|vais) (?:pas|plus) (?:pouvoir )?(?:venir|aller|assister|etre la|etre presente?|me rendre|honorer)(?: (?:a|au|pour))?(?: <determiner>)* <visit>|(?:viendrai|viendra) pas (?:a|au)(?: <determiner>)* <visit>|(?:veux plus|plus besoin) (?:de (?:mon|ce)|du) <visit>'
  lookup:
    - '(?:quand|quelle heure|quel jour|quelle date) (?:\w+ ){0,3}(?:(?:mon|ma|son|notre) (?:prochaine? )?<visit>|(?<=est )le (?:prochain )?rdv de|(?:je ai|ai je) rdv)|(?:mon|son) (?:prochain )?rdv (?:, )?(?:cest|est|il est) (?:bien|quand|a quelle|quel)|je ai rdv (?:quand|a quelle|quel)'
    - '(?:confirmer|verifier|consulter|oublie|rappeler|connaitre|souviens plus|sais plus|retrouver) (?:(?:de|le|la|heure|date|jour|et) )*(?:mon|son|notre|mes) (?:prochains? )?rdv|(?:ai je|estceque je ai|si je ai) (?:bien |deja |toujours )?(?:un )?rdv'
  message: ['(?:laiss|transmett|prend|pren|pass)\w+ (?:\w+ ){0,2}(?:message|mot|commission)|rappelez moi(?! (?:le heure|la date|mon))|(?:on|quelquun) me rappelle|etre rappelee?|me rappeler<end>']
  services: ['quel(?:le)?s? (?:sont (?:vos|les) |types? de |genres? de )?(?:services|soins|traitements|prestations)|que proposez vous(?! comme (?:heure|horaire|date|creneau))|que vous (?:proposez|offrez)<end>|vous proposez quoi']
  insurance: ['quel(?:le)? (?:\w+ )?(?:assurance|mutuelle|couverture|regime) ~~ (?:ai|moi|mon|ma|dossier|enregistree?|nom)|(?:mon|ma|notre) (?:assurance|mutuelle|couverture|complementaire)|suis je assuree?']
  price: ['combien (?:\w+ ){0,4}(?:coute\w*|revient|facturez|prenez|demandez|payer)|(?:cest|coute|coutent|fait|serait|sera) combien(?! de)|combien (?:pour|cest|ca fait)|^combien<end>|prix|tarifs?|couts?|honoraires']
  book:
    - '(?:prendre|reprendre|prenez|prends|reserv\w+|fixer|planifier|programmer|caler|ceduler|obtenir|avoir|demander|faire|donn(?:er|ez)|trouv(?:er|ez)|mett(?:re|ez)|prise de|demande de) (?:(?:moi|nous|une?|autre|nouveau|nouvelle|petite?|1th|mon|ma|aussi) )*<visit>'
    - '<want> (?:(?:aussi|juste|egalement|bien|seulement|une?|autre|nouveau|petite?|me faire|faire) )*(?:rdv|consultation|creneau|<service>)'
    - '(?:reservez|inscrivez|notez) moi|reserver(?:<end>| pour)'
    - '(?:<want>|peux|puis je|pourrais(?: je)?|possible de) (?:venir |passer |aller )?(?:voir|consulter|rencontrer) (?:(?:le|la|une?|mon|ma) )?<clinician>|(?:<want>|peux|puis je) (?:etre (?:vue?|recue?|examinee?)|consulter<end>)|(?:on|vous) (?:me|le|la) (?:voie|voyiez|recoive|examine)|(?:peut|pourrait|pouvez|pourriez)(?: il| elle| vous)? me (?:recevoir|voir|prendre)'
    - '(?:avez|auriez|y a|reste)(?: vous| il)? (?:encore )?(?:une? |des |de la )(?:rdv|creneaux?|places?|disponibilites?|dispos?)(?! de (?:parking|stationnement)| pour (?:se|me) garer)|^(?:un |pour un )?rdv(?:<end>| pour| avec)'
    - 'me inscrire|je suis (?:une? )?nouve(?:au|lle) patiente?'
# "Je ne veux pas annuler" asks for nothing.
negated: ['(?:(?<!pourquoi )(?<!vous )(?<!auriez )pas|(?<!en )(?<!de )plus|jamais|sans|ni|sauf|excepte|au lieu|plutot que|aucune envie|hors de question|refuse)(?: (?:du tout|vraiment|forcement|question|besoin|envie|intention|la peine|demande|dit|voulu|a|de|du|que|vous|je|veux|voudrais|me|le|la|une?|pour|avec|voir|faire|prendre|chez))*$']
before_clinician: ['(?:avec|voir|chez|prefere|pas|sauf)(?: le| la)?$']
before_a_name: ['(?:avec|voir|chez|prefere|consulter)(?: l[ea])? docteur$']
not_a_service: ['controler (?:mon (?:agenda|calendrier)|si)|examen (?:de conduite|scolaire)']

answers:
  'yes':
    - 'oui|daccord|bien sur|(?<!pas )(?<!mal )(?:bien )?entendu|tout a fait|absolument|exact|exactement|correct|parfait|parfaitement|tres bien|certainement|evidemment|effectivement|volontiers|avec plaisir|super|genial|excellent|impeccable|nickel|formidable|allez y|allons y|vas y|faites(?: le| donc)<end>|je (?:confirme|valide|accepte|veux bien|le prends|prends)|(?:confirmez|validez|reservez)(?: le)?<end>|vous pouvez (?:y aller|confirmer|valider|reserver)|cest (?:tout )?(?:bon|bien(?: ca)?|ca|beau|note)|ca (?:me |nous )?(?:marche|convient|conviendra|roule|fonctionne|arrange)|ca (?:me|nous) (?:va|ira)|me convient|(?:pas de|aucun|sans) (?:probleme|souci)s?|^(?:bien|voila|svp)(?: [.])?$'
  'no':
    - '(?:bien sur que )?non|negatif|jamais|pantoute|incorrecte?|faux|fausse|erreur|mauvaise?|refuse|hors de question|(?:ca (?:me |nous )?(?:va|ira|marche|convient|conviendra|arrange|fonctionne)|je (?:le )?(?:confirme|valide|accepte|prends)|(?:confirmez|validez|reservez|faites)(?: le)?) (?:vraiment |surtout )?(?:pas|plus|rien)|(?:absolument|certainement|surement|evidemment) pas|(?<!sais )(?<!pourquoi )(?<!derange )pas(?! (?:sure?|certaine?|de preference|grave|(?:bien )?(?:compris|entendu)|de importance)\b)|(?:va|convient|marche|veux) plus|(?<!cest )plus (?:maintenant|daccord)|une autre fois|sans facon'
  qualifier:
    - '<doubt>|non|pas|plus|jamais|rien|ni|aucune?|sans|seulement|juste|uniquement|avant|apres|trop|crois|pense|suppose|imagine|espere|semble|dirais|dirait|disons|devrait|pourrait|pourrais|aurais|serait|normalement|en principe|a priori|en theorie|probable\w*|surement|eventuellement|possible\w*|presque|a peu pres|quasiment|pour le (?:moment|instant)|provisoire\w*|bof|mouais|moyen|faut|faudra\w*|dois|moi meme|je vais(?! (?:le )?prendre)|\w+[ei]r(?:ai|ons)(?<!prendrai)|principe|ose|dit|dire|peux que|ecoute|oui (?:, )?(?:allo|bonjour|bonsoir)|et pour|pour (?:mon|ma) <relative>|voir|verra\w*|verifi\w+|demand\w+|consulter|rappel\w+|redis|mari|femme|ou(?! (?:le |la |vers |a )?#)|quand|lorsque|des que|une fois|que (?:ce|ca|il|elle) soit|mettez|laiss\w+|oubli\w+|arret\w+|stop|pardon|desolee?|excusez|mal|probleme|souci|tromp\w+|impossible|deja fait|comme ca \.? ?merci|tu parles|cest ca (?:, )?oui|je (?:vous )?(?:confirme|dis) #+'
  changing_question: ['<doubt>|^ou (?:bien|alors|pas)|avant de|decal\w+|deplac\w+|annul\w+|avez dit|etes sure?|femme|homme|non|pas|cest bien']
  # French hedges in too many ways to list, so any other word also qualifies a yes.
  asked_back: ['\?', '(?!<plain_yes>\b)[a-z]+', '(?:a|pour) (?:confirmer|valider)|(?:cest|est) (?:tres |bien )?cher']
  harmless: ['(?:pas de|aucun|sans) (?:probleme|souci)s?|^mais (?=oui|bien sur|certainement)|rien de autre|sans (?:hesiter|hesitation|faute)']
  backchannel: ['^(?:(?:mhm|euh|daccord|oui|bon|bien|tres bien|je vois|entendu|[,.]) ?)+$']
  thanks: ['merci|remercie|(?:tres|cest) (?:gentil|aimable)']

picks:
  other_day: ['autres? (?:jours?|journees?|dates?)|(?:jour|date) differente?']
  first: ['1th (?:option|choix|horaire|creneau|rdv|proposition|docteur)(?! (?:disponible|libre|dispo|que|possible))|(?:numero|option|choix) 1|l[ea] 1th<end>|^1th<end>|(?:celui|celle) (?:qui est )?le plus tot']
  second: ['2th (?:option|choix|horaire|creneau|rdv|proposition|docteur)|(?:numero|option|choix) 2|l[ea] 2th<end>|^2th<end>']
  third: ['3th (?:option|choix|horaire|creneau|rdv|proposition|docteur)|(?:numero|option|choix) 3|l[ea] 3th<end>|^3th<end>']
  fourth: ['4th (?:option|choix|creneau)|(?:numero|option|choix) 4|l[ea] 4th<end>']
  fifth: ['5th (?:option|choix|creneau)|(?:numero|option|choix) 5|l[ea] 5th<end>']
  middle: ['(?:du|au) milieu(?! d[eu])|intermediaire']
  last: ['l[ea] (?:dernier|derniere|plus tard|plus tardi(?:f|ve))(?<!au plus tard)(?: (?:option|choix|horaire|creneau|rdv|proposition|docteur)|<end>)']
  later: ['trop tot|(?<!au )plus tard(?! (?:que|dans|en|le))|apres ca|(?:chose|rien|peu) apres<end>']
  earlier: ['trop tard|(?<!le )(?<!au )plus tot(?! (?:que|dans|possible))|avant ca|(?:chose|rien|peu) avant<end>']
  other: ['autres? (?:heures?|horaires?|options?|creneaux?|choix|propositions?|moments?|disponibilites)|autre chose<end>|aucune?(?: des? (?:\d|ceux la|ces \w+))?<end>|quoi de autre|ni le un ni le autre']
  any: ['importe (?:qui|lequel|laquelle|quel <clinician>)|(?:peu )?importe<end>|(?:me est|cest) (?:bien |completement )?(?:egal|indifferent|pareil)|(?:pas de|sans|aucune) (?:preference|importance)|comme vous (?:voulez|voudrez|preferez)|me en (?:fiche|fous|moque)|le un ou le autre|les 2 me (?:vont|conviennent)']
  described: ['(?:celui|celle) (?:de|du|a|vers)']
asks_for_more: ['(?:chose|peu|rien|un creneau|un horaire) (?:de )?(?:plus t(?:ot|ard)|avant|apres)']

subjects:
  other: ['(?:pour|de|a|inscrire|amener|^) ?(?:mon|ma|mes|notre|nos) (?:(?:petite?|jeune|vieille) (?!fils|fille))?(?P<who><relative>)(?! me )', '(?:mon|ma|notre) (?P<who><relative>) (?:a besoin|aurait besoin|a (?:un )?rdv|a mal|veut|voudrait|aimerait|souhaite|doit)', '(?:pour|^) ?(?P<who>quelquun de autre|une autre personne|un proche)', '(?:de la part|au nom) de (?:mon|ma) (?P<who>\w+)']
  self: ['pour moi|moi meme|(?:mon|ma) (?:prochaine? )?(?:<visit>|assurance|mutuelle|dossier)|mes dents|je ai (?:un )?<visit>|^(?:cest )?moi<end>|(?:je suis|cest moi) l[ea] patiente?|(?:reservez|inscrivez) moi']
same_relative: {maman: mere, papa: pere, epoux: mari, epouse: femme, garcon: fils, enfants: enfant}

new_patient: ['(?:suis|est|cest|sommes|comme|que) (?:une? )?nouve(?:au|aux|lle)(?! rdv| numero)|^(?:une? )?nouve(?:au|lle) patiente?|(?:jamais|pas encore) (?:venue?|ete|consulte)|1th (?:fois|visite)|pas (?:encore )?(?:inscrite?|patiente?|cliente?|de dossier)|me inscrire']
existing_patient: ['deja (?:patiente?|cliente?|venue?|inscrite?|suivie?|un dossier|consulte)|suis (?:inscrite?|suivie?|(?:une? )?patiente? (?:chez|du|de))|pas (?:une? )?nouve(?:au|lle)']

wrong:
  name: ['(?:nom|prenom|orthographe) (?:est )?(?:faux|fausse|incorrecte?|pas (?:bon|bonne|le bon|correcte?))|(?:mauvais|pas le bon|pas mon|erreur (?:de|sur le|dans le)|trompee? de) (?:nom|prenom|patient)|cest pas moi|mal (?:ecrit|orthographie|epele)|(?:changer|corriger) (?:le|mon) (?:nom|prenom)|^(?:le|mon) (?:nom|prenom)<end>']
  birth_date: ['date de naissance (?:est )?(?:fausse|incorrecte|pas)|(?:mauvaise|pas la bonne|pas ma|(?:changer|corriger) (?:la|ma)) date de naissance|^(?:la|ma) date de naissance<end>']
  phone: ['(?:numero|telephone) (?:est )?(?:faux|incorrect|pas (?:bon|le bon))|(?:autre|mauvais|pas le bon|pas mon|(?:changer|corriger) (?:le|de|mon)) (?:numero|telephone)|^(?:le|mon) (?:numero|telephone)<end>']
  clinician: ['(?:autre|pas le bon|changer (?:de|le)) <clinician>|^l[ea] <clinician><end>|(?:voir|avec) quelquun de autre']
  service: ['(?:autre|pas le bon|changer (?:de|le)) (?:service|soin|traitement|motif)|^le (?:service|soin|traitement|motif)<end>']
  when: ['(?:changer (?:la|le|de)|pas (?:le bon|la bonne)|mauvaise?) (?:heure|horaire|date|jour)(?! de naissance)|(?:heure|horaire|date|jour) (?:me )?(?:va|convient) pas|^l[ea] (?:heure|horaire|date|jour)<end>']

questions:
  clause_start:
    - '(?<=[.?] )\w+|(?<=, )et'
    - '(?:(?<=, )(?:(?:et|mais|aussi) )*|(?<=\w )(?:(?:et|mais) )+|(?<=^oui )|(?<=svp )|(?<=merci ))<question_word>'
  asks: ['^(?:(?:et|aussi|euh|mais|bon|alors|bonjour|svp|pardon|au fait) )*<question_word>', '\?$', 'dites moi|me dire|savoir|une question|me demandais|renseignements?|informations?|votre adresse|vos (?:horaires|heures)|vous etes (?:ouverts?|situes?|ou)|vous (?:ouvrez|fermez|acceptez)']
  about_clinic: ['ouvr\w+|ouverte?s?|ouverture|ferm\w+|travaillez|vos horaires|escaliers?|ascenseur|acompte|(?:payer|regler) (?:par|en|avec)|paiement|politique|conditions|combien de temps|dure|se passe|apporter|amener|garer|stationn\w+|parking|adresse|situee?s?|fauteuils? roulants?|acceptez|(?:avant|apres) (?:mon|le|un) <visit>|comprend|inclus|fait mal|en retard|rappel|frais de annulation|carte']
  addresses_clinic: ['avez vous|vous avez|faites vous|vous faites|acceptez|vendez|chez vous|votre|vos']
  availability: ['dispo\w*|libres?|creneaux?|place(?! de)|quelque chose|possible|que (?:diriez|pensez)|pourquoi pas|(?:peux|puis|peut|pourrais|pourrait|pouvez|pourriez)(?: je| on| vous)? (?:me )?(?:venir|passer|reserver|essayer|faire|avoir|mettre|prendre|donner)|avez|auriez|y a|plutot|^et']
  request_words: >-
    disponible disponibles disponibilite disponibilites dispo libre libres creneau creneaux place possible peutetre prefere
    prefererais preference ideal idealement convient conviendrait arrange arrangerait irait marche essayer essayons reserver prendre prends
    heure heures horaire date semaine journee tot tard environ alentours autour pres venir passer dents dent dentiste chose
    visite consultation routine dentaire disons finalement enfin mhm parfait mettez mettons changer simplement seulement petit petite ben

names:
  lead_in: ['(?:(?:mon|son|le) )?(?:nom(?: de famille| complet)?|prenom)(?: du patient| de la patiente)?(?:,? (?:est|cest))?|(?:je me|(?:il|elle) se) (?:appelle|nomme)|au nom de|(?:(?:ca|cela|qui) )?se (?:ecrit|epelle)|je suis|moi,? cest|cest pour|cest|pour|ici|bien sur|d''?accord|alors|voila|bonjour|merci|pardon|non|monsieur|madame|mademoiselle|mme|espace|(?:mon|ma) <relative>']
  introduced:
    self: '(?i:je m[''` ]?appelle|je me nomme|mon nom est|mon nom,? c''est|je suis|ici|c''est) (?:(?i:madame|monsieur|mme) )?(?P<name>[A-Z][\w''-]+(?:(?: de| du| des| la| le)* [A-Z][\w''-]+){1,3})|(?i:je m[''` ]?appelle|mon nom est) (?P<lower>[\w''-]+ [\w''-]+)'
    other: '(?i:s''appelle|son nom est|au nom de|pour|fils|fille|mari|femme|epouse|mere|pere),? (?P<name>[A-Z][\w''-]+(?:(?: de| du| des| la| le)* [A-Z][\w''-]+){1,3})'
  born: ['nee(?: le)?|date de naissance(?: est| cest)?(?: le)?']
  postcode: ['code postal(?: ,)?(?: est| cest)?(?: le)?']
  date: ['\d\d?(?:th)? <month>(?: ,)? \d\d(?:\d\d)?(?! heures)|\d+[-/.]\d+[-/.]\d+']
  date_begins: '(?<=\w\w)[ ,.]+(?:et )?(?:(?:je suis|il est|elle est|ma|sa) )?(?:nee? (?:le|en)\b|date de naissance|(?:le )?\d|(?:le )?[\w-]+ (?:janvier|fevrier|mars|avril|mai|juin|juillet|aout|septembre|octobre|novembre|decembre)\b)'
