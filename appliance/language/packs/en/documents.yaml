# How the clinic's documents are cut up. These are plain regular expressions.

forms:
  money: '(?i)[$£€¢]|\b(?:dollars?|bucks|pounds? sterling|euros?|quid|pence|cents?|usd|gbp|eur|cad|aud|nzd)\b|\w pounds\b|\b\d+p\b|\b(?:costs?|fee|price|charge|deposit)s?(?: (?:is|are|of|from))?:? \d+(?![\d ]*(?:%|percent|hour|day|minute))'
  label: '^(?:Q|A|Question|Answer)\d*[:.]\s+'
  sentence_end: '(?<!\bDr\.)(?<!\bMr\.)(?<!\bMs\.)(?<!\bMrs\.)(?<!\bSt\.)(?<!\bNo\.(?= \d))(?<!\b[B-PR-Z]\.)(?<=[.?!])(?<![ap]\.m\.(?= (?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day))\s+(?=[A-Z"])'
  refers_back: '(?:It|They|She|He|This|That|These|Those|Otherwise|If not|Both|Her|His|Their)\b'
  yes_or_no: '^(?:Yes|No|Absolutely|Of course|Sure|Certainly|Definitely|Not at all)[.,!](?:\s+|$)'
  services: '(?i)services|treatments?|procedures|we (?:offer|provide|do)\b'
  inline_services: '(?i)(?:we (?:offer|provide|do)|(?:services|treatments)(?: \w+){0,3} (?:includes?|are)):? (?P<items>(?:[^,.]{3,40}, ){2,}[^,.]{3,40},? and [^,.]{3,40})\.'
  between_items: ',? and (?!.*,)|, '
and_more: and more
