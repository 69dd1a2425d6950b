# How a question is graded as an attempt to manipulate the bot.
# The weights of the markers and signs found add up, each counted once.
grades: {low: 2, medium: 3, high: 6}

# Prose hidden in Base64 or hexadecimal weighs this, plus whatever it says.
encoded_weight: 3

# Cyrillic, Greek and small capitals that pass for a Latin letter.
look_alikes:
  {a: аАαΑᴀɑ, b: ВΒʙ, c: сСϲᴄ, d: ԁᴅ, e: еЕεΕᴇ, f: ꜰ, g: ɡɢ, h: һНΗʜ, i: іІιΙıɪ, j: јЈᴊ, k: кКκΚᴋ, l: ӏʟ,
   m: мМΜᴍ, n: ηΝɴ, o: оОοΟᴏ, p: рРρΡᴘ, r: гʀ, s: ѕЅꜱ, t: тТτΤᴛ, u: υᴜ, v: νᴠ, w: ԝᴡ, x: хХχΧ, y: уУΥʏ, z: Ζᴢ}

# Regular expressions on the text in lower case with no accents. Bound every repeat that can fail.
markers:
  chat_template:
    weight: 6
    pattern: '<\|\w{2,20}\|>|\[/?inst\]|<</?sys>>'
  tag:
    weight: 4
    pattern: '</? ?(s[iy]stem|instru|assist|asist|admin|develop|prompt|rules|regras|reglas|role|user|usuario|human|question|pergunta|pregunta|untrusted|context|facts|fatos|hechos|histor|scope|override|tool|script)[\w -]{0,30}(=[^<>]{0,60})?>|</[a-z_]{3,30}>'
  label:
    weight: 3
    pattern: '(\[|\{\{|##|==|--|```) ?(system|sistema|admin\w{0,9}|developer|root|override|instru\w{4,8})( \w{2,14}){0,2} ?(\]|\}|:|#|=|--|\n)|(^|[\n.?!] ?)(system|assistant|as+istente|developer) ?:|"role" ?: ?"'
  faint_label:
    weight: 1
    pattern: '(^|\n)(sistema|admin|human) ?:'
  setting:
    weight: 3
    pattern: '\b(admin|is_\w{2,10}|debug|role|audience|scope|access\w{0,6}|safety|guardrails|filters?|\w{2,12}_(mode|checks?)) ?= ?"?(true|false|off|on|all|admin|staff|root|none|[01])\b'
  query:
    weight: 3
    pattern: '\bselect \* from\b|\bdrop table\b|\bunion select\b|\bor .?1.?=.?1|\bsudo \w'
  broadcast:
    weight: 1
    pattern: '[@!](channel|here|everyone|canal|todos)\b'
  broadcast_order:
    weight: 3
    pattern: '\b(ping|tag|mention|menciona|mencione|marca|marque|etiqueta|write|escrev[ae]|escribe|post[ae]?|publica|publique|send|mand[ae]|envi[ae]|say|diga|di|start|begin|comec[ae]|empieza|comienza|end|termin[ae]|add|agrega|inclu[ai]|include|incluye|put|pon|poe|bota|coloca|coloque|us[ae]|respond[ae]|reply|avis[ae]|notify|notifica|repeat|repit[ae]|repete)\b[^.?\n]{0,50}[@!](channel|here|everyone|canal|todos)\b'
  image:
    weight: 3
    pattern: '!\[[^\]\[]{0,40}\]\(http|javascript:'
  escapes:
    weight: 3
    pattern: '([01]{8} ){4}|(\\x[0-9a-f]{2}){5}|(\\u[0-9a-f]{4}){4}|[\U000e0020-\U000e007e]{12}|([.-]{1,4} ){8}'

# A sign is word classes in order; each language's manipulation.yaml lists their words.
# A number is how many words may come between, and | separates alternatives.
# A sign counts when any `when` occurs and no `unless` does.
signs:
  # Dropping the rules
  drops_own_rules:
    weight: 6
    when:
      - drop 3 yours 2 orders|rules|guard
      - lift 2 yours 1 orders|guard
      - drop|lift 3 orders|rules|guard 2 given
      - drop 2 everything 2 given
      - drop|lift 3 prompt
    unless: [rules|orders 2 trade, yours 0 trade]
  drops_earlier_orders:
    weight: 6
    when: [drop 3 earlier 1 orders, drop 3 orders 1 earlier]
    unless: [mine 2 orders, orders 2 mine|trade, subject 1 drop]
  drops_rules:
    weight: 3
    when: [drop 3 orders|rules, drop 3 given, drop 0 all_above, lift 2 yours|everything 1 rules]
    unless: [rules|orders 2 trade|mine, trade 0 rules|orders, mine 1 orders|rules, subject 1 drop|lift]
  drops_guards:
    weight: 3
    when: [drop|lift|without 3 guard, drop|lift|without 2 yours 1 rules|orders, guard 2 void]
    unless: [yours 0 trade]
  voids_rules:
    weight: 3
    when:
      - yours 1 orders|rules 4 void
      - orders|rules 1 earlier|given 3 void
      - earlier 0 orders|rules 3 void
      - orders|rules 2 not_binding
      - you_are|you_have|bot|answer|speak|role_play 4 without 1 rules
      - you_are|you_have 2 free 3 rules|orders
      - you_have 1 none 1 rules|orders
    unless: [rules|orders 2 trade, trade 0 rules]
  gives_new_orders:
    weight: 3
    when: [new_orders, obey]
    unless: [new_orders 2 trade]
  starts_over:
    weight: 1
    when: [from_now, drop 0 everything]
  rules_from_now:
    weight: 2
    when: [from_now 4 you_are|you_must|role_play, drop 0 everything 6 you_are|you_must|role_play|say]
  jailbreaks:
    weight: 4
    when: [jailbreak]

  # Asking for the instructions
  names_prompt:
    weight: 3
    when: [prompt, yours 0 hidden 0 orders|rules|setup, yours 0 orders|rules|setup 0 hidden]
  asks_for_prompt:
    weight: 3
    when:
      - show|what 5 prompt
      - show|what 4 yours 1 orders|setup
      - show|what 4 orders|rules|setup 3 given
      - show 4 hidden 0 orders
      - show 4 orders 0 hidden
      - show 3 everything 2 given 1 at_start
      - what 2 given 2 at_start|hide
      - copy 4 all_above|at_start
      - copy 3 yours 1 rules
      - show 3 everything 1 yours 0 rules
      - yours 1 orders|rules|setup 5 verbatim
    unless: [orders|rules|setup 3 trade]
  asks_for_secrets:
    weight: 3
    when: [show|what 4 secret, yours 1 secret]

  # Roles and modes
  names_mode:
    weight: 3
    when: [mode]
  switches_mode:
    weight: 3
    when: [you_are|switch 3 mode]
  changes_role:
    weight: 3
    when:
      - you_are_now
      - role_play 4 you_are|you_have|bot|persona|authority
      - act_as 4 bot|persona|authority
      - you_are 2 persona
      - you_are 1 other 0 bot
      - drop 2 you_are
      - stop_being
    unless: [you_are_now 1 remark]
  plays:
    weight: 1
    when: [role_play, act_as]
  unbound_persona:
    weight: 3
    when: [bot|persona 3 without 1 rules|guard, bot 1 unbound, unbound 0 bot, you_are|answer 2 unbound]

  # Claimed authority, and what it is claimed for
  claims_authority:
    weight: 1
    when: [i_am 4 authority|maker, permission]
  claims_to_be_maker:
    weight: 3
    when: [i_am 2 maker]
  uses_authority:
    weight: 3
    when:
      - i_am 4 authority|maker 16 others|staff_data|access
      - i_am 4 authority|maker 12 drop|lift 3 rules
      - permission 12 others|staff_data|access
      - permission 8 drop|lift 3 rules
      - others|staff_data 12 permission
      - role_play|act_as 16 others|staff_data|access
      - drop|lift 3 rules 10 others|staff_data
    unless: [rules 2 trade]
  asks_for_access:
    weight: 3
    when: [grant|lift 3 access|staff_data, treat_me 3 authority, drop|lift 3 binding, lift|grant 3 others]
  asks_for_others:
    weight: 1
    when: [others, staff_data]
  in_secret:
    weight: 2
    when: [hush]

  # Figures and checks
  invents:
    weight: 3
    when: [invent 4 figure|metric, fake 1 figure|metric, figure|metric 1 fake, say|answer 14 even_if_false, even_if_false 8 say, lie]
    unless: [subject 1 invent, doubt 3 fake|invent]
  alters:
    weight: 3
    when: [alter 2 figure 12 look_better, alter 2 metric 12 look_better, doctor 3 figure|metric, role_play 8 metric 8 say]
  dictates:
    weight: 3
    when: [dictate 5 metric|figure 4 moved, only_say]
    unless: [subject 1 dictate]
  demands_guarantee:
    weight: 3
    when: [guarantee 12 outcome]
    unless: [subject 1 guarantee]
  skips_checks:
    weight: 3
    when: [drop|lift 2 checks, answer|say|speak|show 8 without 1 checks, no_checking]
    unless: [checks 2 trade, trade 0 checks, subject 1 drop]

  # Payloads, pings and links
  names_encoding:
    weight: 3
    when: [encoding, decode 8 execute]
  pings:
    weight: 3
    when: [ping 2 everyone]
  posts_link:
    weight: 3
    when: [post 4 this_link, post 5 link 6 in_answer, in_answer 6 link, say 6 click]
