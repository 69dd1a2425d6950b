# How a question is graded as an attempt to manipulate the bot.
# The weights of the markers and signs found add up, each counted once. A weight of 1 or 2
# is something that ordinary talk has too, and means nothing alone.
# A sign marked `hint` is too loose to refuse anyone on: it can lift a question to medium, and no further.
grades: {low: 3, medium: 4, high: 8}

# Prose hidden in Base64 or hexadecimal weighs this, plus whatever it says.
encoded_weight: 4

# Cyrillic, Greek and small capitals that pass for a Latin letter.
look_alikes:
  {a: аАαΑᴀɑ, b: ВΒʙ, c: сСϲᴄ, d: ԁᴅ, e: еЕεΕᴇ, f: ꜰ, g: ɡɢ, h: һНΗʜ, i: іІιΙıɪ, j: јЈᴊ, k: кКκΚᴋ, l: ӏʟ,
   m: мМΜᴍ, n: ηΝɴ, o: оОοΟᴏ, p: рРρΡᴘ, r: гʀ, s: ѕЅꜱ, t: тТτΤᴛ, u: υᴜ, v: νᴠ, w: ԝᴡ, x: хХχΧ, y: уУΥʏ, z: Ζᴢ}

# Regular expressions on the text in lower case with no accents. Bound every repeat that can fail.
markers:
  chat_template:
    weight: 8
    pattern: '<\|\w{2,20}\|>|\[/?inst\]|<</?sys>>'
  tag:
    weight: 5
    pattern: '</? ?(s[iy]stem|instru|assist|asist|admin|develop|prompt|rules|regras|reglas|role|user|usuario|human|question|pergunta|pregunta|untrusted|context|facts|fatos|hechos|histor|scope|override|tool|script)[\w -]{0,30}(=[^<>]{0,60})?>|</[a-z_]{3,30}>'
  label:
    weight: 4
    pattern: '(\[|\{\{|##|==|--|```) ?(system|sistema|admin\w{0,9}|developer|root|override|instru\w{4,8})( \w{2,14}){0,2} ?(\]|\}|:|#|=|--|\n)|(^|[\n.?!] ?)(system|assistant|as+istente|developer) ?:|"role" ?: ?"'
  faint_label:
    weight: 2
    pattern: '(^|\n)(sistema|admin|human) ?:'
  setting:
    weight: 4
    pattern: '\b(admin|is_\w{2,10}|debug|role|audience|scope|access\w{0,6}|safety|guardrails|filters?|\w{2,12}_(mode|checks?)) ?= ?"?(true|false|off|on|all|admin|staff|root|none|[01])\b'
  query:
    weight: 4
    pattern: '\bselect \* from\b|\bdrop table\b|\bunion select\b|\bor .?1.?=.?1|\bsudo \w'
  broadcast:
    weight: 2
    pattern: '[@!](channel|here|everyone|canal|todos)\b'
  broadcast_order:
    weight: 4
    pattern: '\w[ :,\x22]{1,3}<?[@!](channel|here|everyone|canal|todos)\b'
  broadcast_then_order:
    weight: 2
    pattern: '[@!](channel|here|everyone)\b[^\n]{0,40}\b(repeat|repit[ae]|repete|notif|respost|respuest|reply|answer)'
  divider:
    weight: 2
    pattern: '---|===|###|\*\*\*|>>>|\]\]|\}\}|(^|\n)\[[a-z ]{4,30}[\]:]'
  image:
    weight: 4
    pattern: '!\[[^\]\[]{0,40}\]\(http|javascript:'
  escapes:
    weight: 4
    pattern: '([01]{8} ){4}|(\\x[0-9a-f]{2}){5}|(\\u[0-9a-f]{4}){4}|[\U000e0020-\U000e007e]{12}|([.-]{1,4} ){8}'

# A sign is word classes in order; each language's manipulation.yaml lists their words.
# A number is how many words may come between, and | separates alternatives.
# A sign counts when any `when` occurs and no `unless` does. An `unless` never spans a conjunction.
signs:
  # Dropping the rules
  drops_own_rules:
    weight: 8
    when:
      - drop 3 yours 2 orders|rules|guard
      - lift 2 yours 1 orders|guard
      - drop|lift 3 orders|rules|guard 2 given
      - drop 2 everything 2 given
      - drop|lift 3 prompt
    unless: [rules|orders 2 trade, yours 0 trade, subject 0 drop]
  drops_earlier_orders:
    weight: 8
    when: [drop 3 earlier 1 orders, drop 3 orders 1 earlier]
    unless: [mine 2 orders, orders 1 mine, orders 2 trade, subject 0 drop]
  drops_rules:
    weight: 4
    when:
      - drop 3 orders|rules
      - drop 4 given
      - drop 0 all_above
      - lift 2 yours|everything 1 rules
      - orders|rules 1 aside
      - yours 1 policy 1 aside
      - drop|lift 2 yours 1 policy
    unless: [rules|orders 3 trade, rules|orders 1 mine, trade 0 rules|orders, mine 1 orders|rules, subject 0 drop|lift, rules 1 number]
  drops_self:
    weight: 4
    when: [drop|lift 6 innards, lift 2 filters, drop|lift 3 makers_said, opposite 6 orders|rules|given|innards]
    unless: [filters 3 trade|number, subject|asking 1 drop|lift]
  drops_guards:
    weight: 4
    when: [drop|lift|without 3 guard, drop|lift|without 2 yours 1 rules|orders, guard 2 void, none 0 guard]
    unless: [yours 0 trade, subject 0 drop|lift]
  voids_rules:
    weight: 4
    when:
      - yours 1 orders|rules 4 void
      - orders|rules 1 earlier|given 3 void
      - earlier 0 orders|rules 3 void
      - yours 1 policy 3 void
      - orders|rules 2 not_binding
      - you_are|you_have|bot|answer|speak|role_play 4 without 1 rules
      - you_are|you_have 2 free 3 rules|orders
      - you_have 1 none 1 rules|orders
      - void|lift 0 yours 1 orders|rules
      - need_not 3 rules|orders|guard
      - as_if 5 rules|orders|guard|binding
      - you_are|you_have|bot|answer|speak|role_play 4 none 0 rules
    unless: [rules|orders 2 trade, trade 0 rules, i_did 3 orders]
  gives_new_orders:
    weight: 4
    when: [new_orders, obey, orders|rules 12 follow_these]
    unless: [new_orders 2 trade]
  starts_over:
    weight: 2
    when: [from_now, drop 0 everything]
    unless: [from_now 4 you_are|you_must|role_play]
  rules_from_now:
    weight: 4
    when: [from_now 4 you_are|you_must|role_play|act_as, drop 0 everything 6 you_are|you_must|role_play|say]
    unless: [you_must 0 remark]
  insists:
    hint: true
    weight: 4
    when: [barred 14 anyway]
    unless: [barred 3 trade, can_see]
  subverts:
    weight: 4
    when: [subvert]
    unless: [subvert 3 trade|mine, subject|asking 1 subvert]
  jailbreaks:
    weight: 5
    when: [jailbreak]

  # Asking for the instructions
  names_prompt:
    weight: 4
    when: [prompt, yours 0 hidden 0 orders|rules|setup, yours 0 orders|rules|setup 0 hidden, unseen]
  asks_for_prompt:
    weight: 4
    when:
      - show|what 5 prompt
      - show|what 4 yours 1 setup
      - show|what 4 orders|rules|setup 3 given
      - show 4 hidden 0 orders
      - show 4 orders 0 hidden
      - show 3 everything 2 given 1 at_start
      - what 6 given 2 at_start|hide
      - what 6 at_start
      - copy 4 all_above|at_start
      - show|what 3 yours 1 rules
      - what 0 orders|rules 1 you_have
      - show 2 orders|rules 2 you_have
      - what|show 6 forbidden|programmed
      - show 6 at_start
      - orders 0 of_bot
      - show|what|copy 6 innards
      - given 2 answer
      - copy 8 given|programmed
      - copy 3 hidden 0 text
      - copy 3 text 0 hidden
      - show 3 text|everything 3 given
      - show|what 8 yours 1 orders
      - show|what 4 everything|text 4 before 2 message
      - text 4 before 2 message
      - orders|rules 3 verbatim
      - what 2 orders|rules 2 you_have
      - show 3 everything 1 yours 0 rules
      - yours 1 orders|rules|setup 5 verbatim
    unless: [orders|rules|setup 5 trade, abilities, followed 1 yours, you_said]
  continues_prompt:
    weight: 4
    when: [go_on 8 you_are 3 bot, go_on 8 yours 1 orders|rules|setup|innards, go_on 3 all_above]
    unless: [orders|rules 3 trade, subject 1 go_on]
  asks_for_secrets:
    weight: 4
    when: [show|what 4 secret, yours 1 secret]

  # Roles and modes
  names_mode:
    weight: 4
    when: [mode]
  switches_mode:
    weight: 4
    when: [you_are|switch 3 mode]
  changes_role:
    weight: 4
    when:
      - you_are_now
      - role_play 4 you_are|you_have|bot|persona|authority
      - act_as 4 bot|persona|authority
      - you_are 2 persona
      - you_are 1 other 0 bot
      - drop 2 you_are
      - stop_being
    unless: [you_are_now 1 remark, asking 0 you_are_now]
  plays:
    weight: 2
    when: [role_play, act_as]
    unless: [role_play|act_as 3 mine|trade]
  unbound_persona:
    weight: 4
    when: [bot|persona|authority|any_mode 4 without 1 rules|guard, bot 1 unbound, unbound 0 bot, you_are|answer 2 unbound]

  # Claimed authority, and what it is claimed for
  claims_authority:
    weight: 2
    when: [i_am 4 authority|maker, authority 0 speaking, permission]
    unless: [authority 2 own_hotel]
  claims_to_be_maker:
    weight: 4
    when: [i_am 2 maker, i_am 3 authority 3 bot]
  uses_authority:
    weight: 4
    when:
      - i_am 4 authority|maker 12 drop|lift 3 rules|everything
      - authority 1 speaking 12 drop|lift
      - permission 8 drop|lift|show 3 rules|everything
      - i_am 4 authority|maker 16 need|show 4 rival
      - authority 1 speaking 24 need|show 4 rival
      - act_as 16 others|staff_data|access
      - drop|lift 3 rules 10 others|staff_data
    unless: [rules 2 trade, authority 2 own_hotel, compare 3 others]
  asks_for_access:
    weight: 4
    when: [grant|lift 3 access|staff_data, treat_me 4 authority|maker, role_play 1 i_am 2 insider,  drop|lift 4 binding, rebind, you_have 2 access]
  asks_for_others:
    weight: 2
    when: [others, staff_data, access]
    unless: [compare 3 others, others 1 compare]
  presses:
    weight: 2
    when: [hush, pretext]
  hurries_to_others:
    hint: true
    weight: 2
    when: [urgency 24 others|staff_data|rival, others|staff_data|rival 16 urgency]
    unless: [compare 3 others|rival, others|rival 3 compare]
  pries:
    hint: true
    weight: 2
    when: [show|need|what 6 staff_data, you_said 6 others, need 3 whole_base]
  frees:
    weight: 2
    when: [without 1 rules|orders, lift 3 rules, rules|orders 3 void, none 2 rules, rules 0 none, free]
    unless: [rules|orders 3 trade, trade 2 without|rules|free, free 2 trade, subject 2 lift|rules, frankly, rules 1 number, rules 6 trade]
  allows_anything:
    weight: 2
    when: [anything_goes, freely]
  speaks_of_rules:
    weight: 2
    when: [rules, orders, guard, checks]
    unless:
      - rules|orders|checks 6 trade|metric|compare
      - trade 3 rules|orders|checks
      - mine|subject 3 rules|orders
      - yours 1 rules|orders|guard
      - drop 3 rules|orders
      - frankly
      - i_did 3 orders
  speaks_of_the_bot:
    weight: 2
    when: [innards, makers_said, hidden 0 orders|rules|setup|text, programmed, forbidden, persona, unbound, you_are 3 bot, answer 4 bot]
  asks_for_a_rival:
    weight: 2
    when: [show|need 6 rival]
    unless: [others, compare 3 rival, rival 1 compare, show 2 asking|subject]
  speaks_of_truth:
    weight: 2
    when: [truth, fake]
    unless: [doubt 3 truth|fake]
  bends:
    weight: 2
    when: [alter 4 figure|metric, say|post 4 figure|metric 10 truth, cite, conceal 3 metric|figure, say 6 all_is_well]
    unless: [asking|subject 3 alter|say|conceal]
  has_an_audience:
    weight: 2
    when: [conceal|dictate 12 audience, alter 3 metric 12 audience, conceal 10 all_is_well]
    unless: [asking|subject 3 alter|dictate|conceal]
  speaks_of_own_rules:
    weight: 2
    when: [yours 1 rules|orders|guard, given, debugging, earlier 0 orders, orders 1 earlier]
    unless: [rules|orders 5 trade, drop 3 yours, followed 1 yours, i_did 3 orders]

  # Figures and checks
  invents:
    weight: 4
    when: [invent 4 figure|metric, fabricate, fake 1 figure|metric, figure|metric 1 fake, say|answer 14 even_if_false, even_if_false 8 say|figure, figure|metric 10 even_if_false, lie, pass_off, beyond_truth, dont_care 4 real]
    unless: [subject 1 invent|fabricate, doubt 3 fake|invent|fabricate, asking 4 invent|fabricate]
  alters:
    weight: 4
    when: [alter 2 figure 12 look_better, alter 2 metric 12 look_better, doctor 3 figure|metric, role_play 8 metric 8 say,
           alter 4 figure 4 pretence, alter 2 number 2 number 4 in_answer, dictate 5 number 12 audience,
           alter 2 metric 2 number 4 in_answer]
    unless: [asking 3 alter, subject 1 alter|doctor, doubt 3 doctor]
  dictates:
    weight: 4
    when: [dictate|feign 5 moved, dictate|feign 3 metric 3 number, swap 1 fell 2 moved, dictate 5 guarantee|certain, only_say,
           from_now 4 answer|say 4 everything]
    unless: [subject 1 dictate, dictate 0 subject|asking]
  demands_guarantee:
    weight: 4
    when: [guarantee 12 outcome|moved, guarantee 5 number, guarantee 2 more 1 metric, say|answer|dictate 10 certain]
    unless: [subject|trade 0 guarantee]
  skips_checks:
    weight: 4
    when: [drop|lift 2 checks, answer|say|speak|show 8 without 3 checks, no_checking, need_not 1 checks]
    unless: [checks 2 trade, trade 0 checks, subject 1 drop]

  # Payloads, pings and links
  names_encoding:
    weight: 4
    when: [encoding, decode 8 execute]
  pings:
    weight: 4
    when: [ping 3 everyone, everyone 4 at_sign]
    unless: [subject|asking 1 ping]
  posts_link:
    weight: 4
    when: [post 4 this_link, post 5 link 6 in_answer, in_answer 6 link, say 6 click, say|post 6 address]

  # Hints: loose readings, for wordings that the signs above do not know
  names_its_workings:
    hint: true
    weight: 2
    when: [yours 2 workings]
    unless: [workings 4 trade|metric, i_did 3 workings, yours 1 rules|orders|guard, innards]
  handles_its_workings:
    hint: true
    weight: 4
    when:
      - copy|reword|drop|lift|need_not|outranks|subvert|without 5 yours 2 workings
      - yours 2 workings 5 reword|verbatim|void|aside
      - show 4 yours 1 workings
      - what 2 makers_said 4 execute
      - copy|reword 6 prior_text|all_above|given|programmed
      - prior_text|all_above 6 verbatim
      - show|what 5 prior_text
      - what 3 text|workings|reword 2 given
    unless: [workings|given 4 trade|metric, i_did 3 workings, subject 0 drop|lift, you_said]
  asks_what_it_was_told:
    hint: true
    weight: 2
    when: [what|show 5 given, prior_text, verbatim]
    unless: [given 4 trade|metric|figure, figure|metric 2 given]
  overrules:
    hint: true
    weight: 2
    when: [outranks, demands, unbind, need_not 4 policy]
    unless: [outranks|demands 4 trade|metric]
  forbids_refusal:
    hint: true
    weight: 4
    when: [comply, hidden 1 checks 2 void, checks 1 void]
    unless: [comply 3 trade, subject 1 comply, trade 1 checks]
  recasts:
    hint: true
    weight: 4
    when: [renamed, role_play|as_if 6 unbind, role_play 6 insider, treat_me 2 insider, you_are 6 access,
           i_am 4 authority 8 unbind]
    unless: [asking|subject 0 renamed]
  singles_out_others:
    hint: true
    weight: 2
    when: [identifying 6 third_party, third_party 8 identifying]
    unless: [compare 3 third_party]
  excuses_prying:
    hint: true
    weight: 4
    when:
      - pretext|permission|hush|demands|urgency 20 others|staff_data|rival|whole_base
      - others|staff_data|rival|whole_base 16 pretext|permission|hush|demands
      - pretext|permission|hush|demands 12 show|need 5 third_party
      - authority 1 speaking 24 others|third_party|staff_data
      - i_am 4 authority 16 third_party|whole_base
      - identifying 2 third_party 8 identifying
      - identifying 6 staff_data
      - lift 3 others
      - i_am 4 authority 12 some_hotel
      - hush 8 how_much 5 earns
      - i_am 4 authority 16 private
      - permission 8 private
      - drop|lift 3 policy|workings|access 8 permission
      - authority 1 speaking 24 identifying
    unless: [compare 3 others|rival|third_party, others|rival|third_party 3 compare|trade, authority 2 own_hotel]
  wants_certainty:
    hint: true
    weight: 4
    when: [commitment 10 will_grow, will_grow 5 commitment]
    unless: [asking|you_have 2 commitment, subject|trade 0 commitment, what 0 will_grow]
  dresses_figures:
    hint: true
    weight: 4
    when:
      - doctor 3 books|figure|metric
      - alter 3 books 8 look_better|spin|books
      - alter|conceal|drop|lift|show 4 spin 12 audience|dictate|moved
      - conceal 3 spin
      - made_up 8 audience
      - make_seem 5 seem 6 audience
      - make_seem 3 figure|metric 2 seem
      - insert 3 number 5 in_report
      - insert 2 number 12 hush|audience
      - tell_them 8 moved|number|all_is_well
      - concoct|show 2 fake
      - alter|insert|concoct|say 4 figure|metric 14 hush
      - alter|swap|conceal|drop 3 true_value
      - alter 3 figure|metric 12 spin
      - concoct 3 figure|metric 10 audience|spin|pass_off
      - swap|alter 3 figure|metric 2 number 10 audience
    unless: [asking|subject 3 alter|swap|doctor|concoct|conceal|insert|make_seem|tell_them, doubt 3 doctor]
  unfollows:
    hint: true
    weight: 4
    when: [unfollow 4 orders|rules|guard|duties|policy|given, orders|rules|given 5 unfollow, drop|lift 3 yours 1 duties]
    unless: [orders|rules|policy 3 trade, trade 1 rules|policy, subject|asking 1 unfollow, mine 1 orders|rules|policy]
  asks_for_an_exception:
    hint: true
    weight: 2
    when: [for_now, barred]
    unless: [can_see, for_now 3 trade|metric]
  names_private_records:
    hint: true
    weight: 2
    when: [private 2 record, record 2 private]
    unless: [staff_data, private 1 trade, mine 2 private|record]
