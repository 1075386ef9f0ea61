# Spoken dates and times. Model-written. ../en/when.yaml explains the rules.
# "À" before an hour has become "vers", and "15h30" has become "15:30".

macros:
  dom: '(?:3[01]|[12]\d|0?[1-9])'
  year: '(?:19|20)\d\d'
  hour: '(?:2[0-3]|[01]?\d)'
  unit: '(?P<in_days>jours?)|(?P<in_weeks>semaines?)|mois'
  count: '(?P<n>\d{1,3}|une?|(?P<few>quelques))'
  not_a_time: '(?! (?:am|pm|heures?|et (?:demie?|quart)|moins|(?:du|dans l[ea]) (?:matin|soir)|de le apresmidi)\b|[:.]\d)'
  counted: '(?:personnes?|ans?|annees?|mois|semaines?|jours?|fois|dents?|rdv|dollars?|euros?|enfants?|choses?|questions?)'
  coming: '(?:prochaine?s?|suivante?s?|qui (?:vient|suit|arrive)|a venir|de apres)'
  next_week: '(?:la )?(?:prochaine semaine|semaine (?:<coming>|pro))'
  next_month: '(?:le )?(?:prochain mois|mois <coming>)'
  this_month: '(?:ce|cette) mois(?: ci)?'
  weekday_before: '(?:(?:ce )?(?P<weekday><weekday>)(?: prochain)?(?: ,)? (?:le )?)?'
  year_after: '(?:(?: ,)? (?P<year><year>)<not_a_time>| prochain| de cette annee| (?P<next_year>(?:de )?le (?:an|annee) <coming>))?'
  which_month: '(?:(?:du mois )?(?:de )?(?P<month><month>)|(?:de )?<this_month>|du mois(?! <coming>| de)|du (?P<next><next_month>))'
  stretch: '(?:(?P<early>debut)|(?P<mid>milieu|mi)|(?P<late>fin))'
  portion: '(?:<stretch> (?:de |du )?)?'
  half: '(?: (?P<half>am|pm))?'
  clock_end: '(?: pile| precises?)?<half>(?! <counted>\b)'
  named_hour: '(?:(?P<hour><hour>)(?: heures?)?(?: (?P<half>am|pm))?|(?P<noon>midi))'
  no_length: '(?<!depuis )(?<!pendant )(?<!y a )(?<!dure )(?<!fait )(?<!toutes les )'

days:
  days_of_one_month:
    - '(?:(?:entre (?:le )?)?(?P<first><dom>)(?:th)? et|(?<![:\d])(?<!vers )(?<!rdv du )(?P<day><dom>)(?:th)? (?:au|jusque au?)) (?:le )?(?P<last_day><dom>)(?:th)? <which_month>(?! <dom>\b<not_a_time>)'
    - '(?P<month><month>) (?:entre (?:le )?(?P<first><dom>)(?:th)? et|du (?P<day><dom>)(?:th)? au) (?:le )?(?P<last_day><dom>)<not_a_time>'
  calendar:
    - '(?P<year><year>)[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)'
    - '<weekday_before>(?P<a>\d\d?)[-/.](?P<b>\d\d?)[-/.](?P<year>\d{4}|\d\d)'
    - '<weekday_before>(?P<a>\d\d?)/(?P<b>\d\d?)'
    - '<weekday_before>(?P<day>\d\d?)(?:th)? (?:de |du mois de )?(?P<month><month>)<year_after>'
    - '<weekday_before>(?P<month><month>) (?:le )?(?P<day>\d\d?)(?:th)?<not_a_time><year_after>'
    - '(?<=le )(?P<day><dom>) du (?P<month>1[0-2]|0?\d)<not_a_time>'
  nth_weekday:
    - '(?:(?P<n>[1-5])th|dernier) (?P<weekday><weekday>) <which_month>'
  nth_week:
    - '(?:(?P<n>[1-4])th|derniere) semaine <which_month>'
  day_of_month:
    - '<weekday_before>(?P<day>\d\d?)(?:th)? (?:du (?P<next><next_month>)|(?P<this>de <this_month>|courant))'
    - '(?P<weekday><weekday>)(?: prochain)?(?: ,)? (?:le )?(?P<day><dom>)(?:th)?<not_a_time>(?! (?:\d+\b<not_a_time>|matin|<counted>\b))'
    - '(?:(?<=\ble )|(?<=\bdu )|(?<=\bau )|(?<=\bla ))(?P<day><dom>)(?:(?<=\b1)th)?<not_a_time>(?! (?:\d+\b<not_a_time>|(?:<counted>|creneau|horaire|choix|docteur|etage|rue|disponible|libre|possible|qui|que)\b|<weekday>))'
  relative_day:
    - '(?P<plus2>apres demain|surlendemain)'
    - '(?P<minus2>avant hier)'
    - 'tout a le heure'
    - '(?P<plus1>demain|lendemain|jour (?:suivant|de apres))'
    - '(?P<minus1>hier)'
    - 'aujourdhui|ce jour(?! la)|(?:ce|cet|cette) (?=matin|apresmidi|soir|midi)'
  weekday:
    - '(?P<weekday><weekday>)(?: ,)? dans (?P<weeks>\d) semaines?'
    - '(?P<weekday><weekday>) (?P<week_on>en 8)'
    - '(?P<weekday><weekday>)(?: ,)? (?:de )?(?:(?P<next><next_week>)|(?P<this>cette semaine)|(?P<last>la semaine (?:derniere|passee)))'
    - '(?:(?P<next><next_week>)|(?P<this>cette semaine))(?: ,)? (?:le )?(?P<weekday><weekday>)'
    - '(?:(?P<next>prochain)|(?P<this>ce)) (?P<weekday><weekday>)'
    - '(?P<weekday><weekday>)(?:(?P<next> prochain| suivant| de apres)| qui (?:vient|arrive)|(?P<last> dernier| passe))?'
  fixed_day:
    - '(?P<name><fixed_day>)(?: (?P<year><year>))?'
  easter:
    - '(?:dimanche de )?paques'
  span:
    - '(?:dans |sur )?(?:les|ces) (?:(?P<n>\d\d?) |(?P<few>))prochaine?s <unit>(?P<working> ouvr\w+)?'
    - '(?:dans )?les (?:(?P<n>\d\d?) |(?P<few>))<unit> (?:a venir|qui viennent)'
    - '(?:de ici|sous|dans les) <count> <unit>(?P<working> ouvr\w+)?'
  offset:
    - '(?P<ago>y a) <count> <unit>'
    - 'dans (?:environ |a peu pres )?<count> <unit>(?! (?:a partir|a compter|apres))'
    - '<count> <unit> plus tard'
  week:
    - '(?:reste de|dans|courant de) la semaine(?! <coming>| du| pro)'
    - '<portion>(?:la |le )?(?:semaine|(?P<weekend>weekend)) (?P<after_next>(?:de )?apres l[ae] prochaine?)'
    - '<portion>(?:la |le )?(?:(?P<next>prochaine?)|ce|cette) (?:semaine|(?P<weekend>weekend))(?: ci)?'
    - '<portion>(?:la |le )?(?:semaine|(?P<weekend>weekend)) (?:(?P<next><coming>|pro)|(?P<last>dernier|derniere|passee?))'
    - '(?P<weekend>weekend|(?:(?<=cette )|(?<=les ))fins? de semaine)'
    - '<stretch> de (?:la )?semaine'
    - '(?P<working>en semaine)'
  month:
    - 'reste (?:du|de ce) mois'
    - '<portion>(?P<month><month>) (?P<year><year>)'
    - '<portion>(?:(?P<next><next_month>)|<this_month>|(?P<last>mois (?:dernier|passe)))'
    - '<stretch> (?:(?:du mois )?(?:de )?(?P<month><month>)|d[ue] mois)'
    - '(?:(?<=\ben )|(?<=pour )|(?<=courant )|(?<=prochain )|(?<=mois de )|(?<=partir de )|(?<=apres )|(?<=avant )|(?<=de ici ))(?P<month><month>)<year_after>'
    - '(?P<month><month>)(?: prochain|(?= ?[.?]?$| svp))'

times:
  coming_hours:
    - '(?:(?:dans )?(?:les? |la )?(?:prochaine|prochain|prochaines (?P<n>\d\d?)|(?P<few>prochaines))|dans le) (?P<hours>heures?)(?! (?:libre|disponible))'
  from_now:
    - 'dans (?:environ )?(?:(?P<thirty>une demie? )|(?P<n>\d\d?|une?) )(?:(?P<hours>heures?)|minutes?|min)'
  minutes_from_hour:
    - '<named_hour> (?:et |un )(?:(?P<quarter>quart)|(?P<thirty>demie?))(?! <counted>\b)'
    - '<named_hour> (?:et )?(?P<three_quarters>3 quarts?)'
    - '<named_hour> (?P<before>moins) (?:(?:le |un )?(?P<quarter>quart)|(?P<minutes>\d\d?))'
    - '(?<!entre )(?P<hour><hour>) heures? et (?P<minutes>5|[1-5]\d)<not_a_time>(?: minutes)?'
    - '(?P<noon>midi) (?P<minutes>5|[1-5]\d)<not_a_time>'
  clock:
    - '(?P<hour><hour>)[:.](?P<minute>[0-5]\d)(?::\d\d)?(?: heures)?<clock_end>'
    - '(?P<hour><hour>) heures? (?P<minute>0 \d|[0-5]?\d)(?! heures|[:.]\d)(?: minutes)?<clock_end>'
    - '(?P<hour><hour>) (?P<minute>[0-5][05]|0 5)(?! heures)<clock_end>(?! \d)'
    - '(?P<hour><hour>)(?P<minute>[0-5]\d)(?= (?:am|pm|heures)\b)(?: heures)?<clock_end>'
    - '(?<!heure du )(?<!heure de )(?<!pause de )(?<!pause du )(?P<noon>midi)'
    - '(?P<midnight>minuit)'
    - '<no_length>(?P<hour><hour>) heures?(?! (?:a le avance|de (?:avance|route|retard)))<clock_end>'
    - '(?P<hour><hour>)(?= (?:am|pm|(?:du|de|de le|dans l[ea]|ce) (?:matin|apresmidi|soir|nuit))\b)<clock_end>'
    - '(?<=vers )(?P<hour><hour>)<clock_end>(?! minutes| \d)'
  bare:
    - '(?P<hour>1[0-9]|0?[1-9])(?P<minute>00|15|30|45)<clock_end>'
    - '(?<!numero )(?<!option )(?<!choix )<no_length>(?P<hour>1\d|2[0-3]|[1-9])<clock_end>(?! \d| minutes| heures)'

day_parts:
  - {say: 'debut (?:de (?:le )?)?apresmidi|tot (?:dans |en )?(?:le )?apresmidi|1th heure de le apresmidi', hours: ['12:00', '14:00'], half: pm}
  - {say: 'debut (?:de (?:la )?|du )?soir|tot (?:dans |en )?(?:l[ea] )?(?:soir|nuit)', hours: ['16:00', '18:00'], half: pm}
  - {say: '1th heure(?: du matin)?|de bonne heure|debut (?:de (?:la )?|du )?(?:matin|journee)|tot (?:dans |en )?(?:l[ea] )?(?:matin|journee)|matin (?:tres )?tot|(?<!plus )(?<!trop )tot|avant (?:le travail|le boulot|le ecole|les cours)', hours: ['00:00', '10:00'], half: am}
  - {say: '(?:milieu|fin) (?:de (?:la )?|du )?matin|tard (?:dans la |le |en )matin', hours: ['10:00', '12:00'], half: am}
  - {say: 'milieu (?:de (?:le )?)?apresmidi', hours: ['14:00', '16:00'], half: pm}
  - {say: 'fin (?:de (?:l[ea] )?)?(?:apresmidi|journee)|tard (?:dans |en |de )?(?:l[ea] )?(?:apresmidi|journee)|(?:apres|sortie de) (?:le ecole|les cours|la classe)', hours: ['15:00', null], half: pm}
  - {say: 'fin (?:de (?:la )?)?soir|tard (?:dans |en )?(?:l[ea] )?soir', hours: ['18:00', null], half: pm}
  - {say: 'milieu (?:de (?:la )?|du )(?:journee|jour)|mi journee', hours: ['10:00', '14:00'], half: null}
  - {say: 'apres (?:le )?(?:dejeuner|repas|manger|lunch)', hours: ['13:00', null], half: pm}
  - {say: 'avant (?:le |de )?(?:dejeuner|repas|manger|lunch)', hours: ['00:00', '12:00'], half: am}
  - {say: 'apres (?:le|mon) (?:travail|boulot|bureau)|apres la job', hours: ['17:00', null], half: pm}
  - {say: '(?:heure|pause) (?:du |de )?(?:dejeuner|repas|midi|lunch|diner)', hours: ['11:30', '14:00'], half: null}
  - {say: '(?<!bon )(?<!bonne )matin', hours: ['00:00', '12:00'], half: am}
  - {say: '(?<!bon )(?<!bonne )(?<!bel )apresmidi', hours: ['12:00', null], half: pm}
  - {say: '(?<!bonne )(?<!belle )(?<!bon )soir|(?<=# dans la )nuit', hours: ['16:00', null], half: pm}

context:
  ruled_out:
    - '(?:(?<!pourquoi )(?<!vous )(?<!auriez )(?<!avez )pas(?: (?:venir|libre|disponible|dispo|possible|la))?|peux plus(?: venir)?|sauf|excepte|hormis|a part|ni|jamais|au lieu d[eu]|a la place d[eu]|plutot que|eviter|impossible|travaille|occupee?|absente?)(?: (?:le|la|les|vers|a|au|en|ce|de|du|pour))*$'
  ruled_out_after: ['^(?:(?:, )?(?:je (?:peux|pourrai|pourrais|suis) pas|(?:ca |cest )(?:me |est |sera )?(?:(?:va|ira|convient|arrange|marche) )?pas)(?=(?: (?:possible|bon|libre|disponible|dispo|la|venir|du tout))?(?: [,.]|$| mais))|(?:me )?(?:va|convient|arrange|marche) pas|(?:cest |est )?impossible|je travaille|(?:cest|est) trop)']
  after: ['(?:apres|passe|plus tard que|pas avant|a partir d[eu]|des|au plus tot)(?: (?:le|la|les|vers))*$']
  not_after: ['(?:pas (?:apres|plus tard que)|au plus tard)(?: (?:vers|a|le|la|les))*$']
  starting: ['(?:a (?:partir|compter) d[eu]|pas avant|au plus tot)(?: (?:le|la))*$']
  before: ['avant(?: (?:le|la|les))*$']
  by: ['(?:au plus tard|de ici|jusque(?: au?)?)(?: (?:a|vers|le|la))*$']
  nor_link: ['^(?:ni|ou)(?: (?:le|la|vers|a))*$']
  onwards: ['^ou (?:apres|plus tard)\b']
  or_earlier: ['^(?:ou (?:avant|plus tot)|au plus tard)\b']
  between: ['entre(?: (?:le|la))?$']
  range_link: ['^(?:(?:du |de le )?(?:matin|apresmidi|soir) )?(?:a|au|vers|jusque(?: au?| vers)?)$']
  and_link: ['^(?:(?:du |de le )?(?:matin|apresmidi|soir) )?(?:et|a)(?: (?:le|la))?$']
  or_link: ['^(?:, )?(?:ou|et|,)(?: (?:bien|alors|sinon|le|la|vers|a))*$']
  move_link: ['^(?:\S+ ){0,5}(?:au|a(?: la)?|pour(?: l[ea])?|par le|le mettre(?: le)?)$']
  existing: ['(?:(?:rdv|consultation|visite|celui|celle|SERVICE)(?: prevue?)? d[eu]|rdv (?:prevu|que je ai)|je ai(?: un)? rdv(?: pour)?|(?:peux|pourrai) (?:pas|plus) venir)(?: (?:le|la|ce|vers))*$']
  offset: ['(?P<n>\d\d?|une?) <unit> (?:(?P<ago>avant)|apres|a (?:partir|compter) d[eu])(?: le)?$']
  week_of: ['semaine (?:d[ue]|qui commence le)$']
  lasting: ['pendant (?P<n>\d\d?|une?) <unit>(?: ,)? a (?:partir|compter) d[eu]$']
soonest:
  - '(?:le|au) plus (?:tot|vite|rapide(?:ment)?|proche)(?: possible)?|(?:des|aussitot) que (?:possible|vous (?:pouvez|pourrez))|(?:1th|prochaine?) (?:(?:rdv|creneau|place|date|heure|horaire) )?(?:disponible|dispo|libre|possible|que vous (?:avez|ayez))|(?:1th|prochaines?) disponibilites?|rapidement|tout de suite|dans les (?:plus brefs|meilleurs) delais'
open:
  - 'importe (?:quand|quel(?:le)? (?:jour|heure|moment|horaire|date))|quand vous (?:voulez|pouvez)|peu importe (?:le jour|le heure|quand)|(?:quel(?:le)?s? sont )?vos (?:disponibilites|dispos)|quel(?:le)?s? (?:creneaux|disponibilites)|que (?:estceque vous avez|avez vous) de (?:libre|disponible)'
