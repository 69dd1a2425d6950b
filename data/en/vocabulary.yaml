# The words and phrases that stand for each concept of ../topics.yaml, separated by commas.
# Case and apostrophes are ignored, and "a/b c" means "a c" or "b c". The longest phrase wins.
# Inflections and typos of a listed word are recognised without being listed. 0 stands for any number.

abbreviations: {whats: what is, wats: what is, wat: what, hows: how is, whos: who is, wheres: where is, whys: why is, im: i am, youre: you are, u: you, ur: your, r: are, dont: do not, doesnt: does not, isnt: is not, arent: are not, cant: can not, wont: will not, didnt: did not, yr: year, avg: average, ppl: people, w: with, lets: let us, wk: week}

concepts:
  # What is measured
  money: revenue, revenues, rev, gb, gbv, gmv, gross bookings/booking/sales, money, dollars, turnover, income, top line
  bookings: bookings, reservations, booking volume/count/numbers
  nights: nights, room nights/night, rn
  sell: sales, sell, selling, sold, production, volume, business
  size: per booking/reservation, each booking, average/typical booking/reservation/stay/ticket/order, booking size/value, length of stay, alos, guests/people stay, per night sold, basket
  adr: adr, average daily rate
  searches: searches, search, searchers, searching, search results
  visibility: visibility, exposure, impressions, reach, visible, invisible, traffic, eyeballs, buried
  see: see/sees/seeing/saw/find/finding/finds us/me, see/sees/seeing/find/finding our/my/the hotel/listing/property, seen
  visits: visits, visit, visitors, views, pageviews, page views, detailers, land on, open our/the/my page
  click: clicks, click, clicking
  ctr: ctr, click through, clickthrough, click rate, click through rate
  appear: appear, appearing, show/showing/shows/come/coming up, showing, shown
  availability: availability, avail, available, unavailable, inventory, allotment, appearances, appearance, appearance rate, presence, closed dates/out, dates closed, sold out, disappeared, vanished, can not find, bookable, open dates, open more dates/rooms
  conversion: conversion, conversion rate, convert, converting, converts, funnel, look to book, turn/turns/turning into bookings/reservations/sales, end up booking
  lookers: lookers, browsing, browse, browsers, window shoppers/shopping, look, looks but, looking but
  no_purchase: not/nobody/never book/books/buy/buys/booking/buying/convert/converting, no one books/buys, nobody/one is booking, no bookings, without booking, bounce, bouncing, abandon, drop/dropping off, leave
  buy: book, buy, books, booked
  price: price, prices, pricing, priced, rate, rates, charging, charge, asp, competitive, competitiveness
  dear: expensive, pricey, pricier, overpriced, dearer, dear, overcharging
  cheap: cheap, cheaper, cheapest, underpriced, undercut, undercutting, undercuts
  average: average, typical
  booking_com: booking, booking com, bcom, bdc, bkg
  parity: parity, disparity, disparities, rate parity
  depth: depth, deep
  gap: gap, difference, delta
  window: window, windows, booking window/windows, lead time/times, leadtime, days out/before/ahead, far out/ahead, far in advance, bucket, horizon
  last_minute: last minute, lastminute, short notice
  early: early booking/bird/bookers, advance purchase, advanced purchase, earlybird, advance
  supplier: supplier, suppliers, wholesaler, wholesalers, bedbank, bedbanks, bed bank/banks, reseller, resellers, third party/parties, provider, providers, lose/loss/win rate, other offers, buy box, compete, auction
  root_cause: root cause/causes
  quality_adjustment: quality adjustment/adjusted, adjustment level, adjusted for
  discount: discount, discounts, discounting
  opaque: opaque, opaque rate/rates, member rate/rates
  package: package, packages, package rate/rates, bundle
  listing: listing, content, our/my/hotel profile, description, descriptions, amenities, photo, photos, pictures, pics, images, content/listing score
  page: page
  complete: complete, incomplete, completeness, missing, filled, gaps, empty
  reviews: reviews, review, reputation, rated, satisfaction, happy, guests rate/like, rate score
  score: score, rating, ratings
  stars: stars, star, star rating
  cancel: cancellation, cancellations, cancel, cancels, cancelling, canceling, cancelled, canceled, cancellation/cancel/cxl rate, refundable, no shows
  policy: policy, flexible, free
  campaign: campaign, campaigns, promotion, promotions, promo, flash sale, deal, deals, a sale, coupon
  sponsored: sponsored, sponsor, sponsorship, sponsored listing/listings/placement, ads, ad, advertising, advertise, paid placement/visibility/traffic/listing/media, pay/paying for visibility/placement/traffic/exposure/more, pay/paying to appear/show/rank/be/get, buy traffic/visibility, ppc, boosted
  pam: pam, directly contracted
  identity: id, code, iata, hotel name, which/what hotel/property, which/what city/destination/country, registered, linked, located
  data: data, numbers, figures, information, info, stats, metrics
  fresh: updated, up to date, last update, refresh, refreshed, fresh, stale, outdated, how old/recent/current, as of, cutoff, real time, snapshot
  alert: alert, alerts, flag, flags, flagged, warning, red, check fire/fires/fired

  # Compared with what, and when
  rivals: competitors, competitor, competition, compset, comp set, comps, competitive set, rivals, peers, similar/comparable/nearby hotels/properties, other hotels, the others, neighbours, neighbors
  market: market, destination, city, area, region, town, market share, losing/gaining share, our/my share, everyone, everybody, demand, low season, seasonality
  only_us: just/only us/me, is it us/me, us or, our fault
  pace: pace, pacing, growth, trend, trending, momentum, booking pace
  versus: vs, versus, against, compared, compare, relative, stack up, benchmark
  comparison: comparison, comparisons
  last_year: last/prior/previous year, year over/on year, yoy, ly, stly, a year ago, py
  this_year: year, ytd, year to date
  recent: 35, 30 days, past month, the last month, last/past few/five/5/couple weeks, recent, recently, lately, this month, these days, l35d
  forward: 90, otb, on the books, next few/three/3 months, next months/quarter/month, coming months/weeks, upcoming, forward, future, months/looking/look ahead, pipeline, outlook, pickup, 60 days
  season: summer, winter, season, high/peak season
  calendar: january, february, march, april, in/for may, june, july, august, september, october, november, december, holiday, holidays, christmas, xmas, new year/years, nye, easter, carnival, thanksgiving, yesterday, last night, tomorrow, saturday, sunday, monday, tuesday, wednesday, thursday, friday, weekend, weekends, weekday, weekdays, last/next week, by/per month/day/week, monthly, day of the week, day of week, last month, q1, q2, q3, q4, which/what month, two/2/3/5/five years, pandemic, concert
  today: today, tonight, this week
  forecast: forecast, predict, prediction, projection, project, projected, will we/i sell/make/close/finish/end/hit, going to sell/make, next year

  # What is asked
  why: why, reason, reasons, cause, causes, causing, how come, what happened/explains, what is happening/behind/driving, what is going on, driving, driver, blame
  source: come/coming/comes from, origin, where are/do/does, source
  fall: down, drop, dropped, dropping, fell, fall, falling, decline, declining, declined, slow, slowed, slowdown, slump, tanked, tanking, plummeted, crashed, dried up, dip, fewer, less, dead, soft, weak, quiet, stopped, not selling
  low: low, few, little, poor, bad
  grow: grew, growing, grown, up, increased, improved
  lose: lose, losing, loses, lost, loss, losses, beat, beating, beats, beaten, win, wins, winning, stealing
  how_much: how much/many, number of, count, percentage, percent, what share
  when: when
  should: should, worth, need, make/makes sense, recommend, suggest, good idea, have to, ideal, better, enough, would help, pay off
  what_if: what if, what happens if, if i/we, simulate, break even, breakeven
  cut: lower, lowering, cut, cutting, reduce, reduction, drop my/our/the, come down, adjust, adjustment, slash, drop price/prices/rate/rates, i/we drop
  raise: raise, increase, bump, deepen
  load: load, activate, enable, add, turn/switch on, offer, launch, run, set up
  set_price: charge, set, should i/we price
  act: what should/can/do/could i/we do/fix/change/improve, what to do/fix, what would you do, what do you recommend/suggest, how do/can i/we fix/improve/recover/grow/increase/boost/get, how to fix/improve/grow, next step/steps/move, action, actions, plan, advice, tip, tips, suggestion, suggestions, recommendation, recommendations, lever, levers, sell more, improve, fix, quick win/wins, opportunity, opportunities, now what, what now/next, to do list
  first: first, priority, priorities, prioritise, prioritize, start, begin, urgent, focus, one thing, most/biggest impact
  problem: problem, problems, issue, issues, wrong, bottleneck, hurting, hurts, holding us/me back, killing, weakest, weakness, weak spot/point, worst, worry, worried, concern, broken, failing, pain, red flag/flags
  strength: strength, strengths, strong point/points, strongest, doing right, what is working/good, going well, what are we doing well, what am i doing well, where are we doing well, good news, anything good/positive, positives, bright spot/spots, good at
  how_going: how am/are/is i/we/it/things, how is, how are, how we doing, doing, performing, tracking, where do we/i stand
  summary: summary, summarise, summarize, overview, overall, big picture, diagnosis, diagnose, rundown, recap, status, performance, analysis, analyse, analyze, report, health, results, tldr, kpis, what changed, update, lowdown, brief
  trust: trust, reliable, reliability, trustworthy, fair, accurate, believe, apples, like for like, account for, into account, confidence, confident
  define: mean, means, meaning, meant, definition, define, stand/stands for, how do i read/interpret, how to read, term, what exactly is, what the heck is
  what_is: what is/are, explain, do not understand/get, how does, difference between
  rule: rule, rules, criteria, criterion, threshold, thresholds, limit, cut off, how do/did you decide/calculate/determine/know/define/judge, calculated, decided, determined, computed, formula, trigger, triggers, triggered, counts as, considered, at what point, based on what, logic, the minimum
  more: tell me more, more detail/details, elaborate, go on, how so, are you sure, really, is that good/bad/normal, is that a lot
  help: help, what can you, what do you do/know, what can i ask, who/what are you, how do i use, commands, how do you work, this bot, are you a bot, kind of questions
  greeting: hi, hello, hey, hiya, yo, good morning/afternoon/evening, morning, how are you, what is up
  thanks: thanks, thank you, thx, ty, cheers, appreciated, appreciate, bye, goodbye, helpful
  agree: ok, okay, got it, great, cool, perfect, nice, alright, understood, yes, yep, awesome, sounds good
  our: my, our, we, us, ours, mine, i am
  hotel: hotel, property, platform
  but: but, yet, still
  and: and, also, plus

  # What the data lacks
  occupancy: occupancy, occupancy rate, occupied, how full, empty/vacant rooms
  revpar: revpar, revenue per available room, revenue per room
  guest: guest, guests, customer, customers, travellers, travelers, bookers, clients
  guest_profile: nationality, nationalities, foreigners, international, domestic, age, demographics, demographic, families, couples, corporate, leisure, business travellers/travelers, guest/customer profile/mix/segments, source/feeder markets/market, which/what countries/cities, mobile, desktop, device, repeat guests, kind/type of guests
  place: country, countries
  room_type: room type/types/category/categories, type/types of room/rooms, which/what room/rooms, by room, suite, suites, deluxe, double room, doubles, standard room/rooms, ocean/sea view
  ranking: ranking, rank, ranked, position, what/which page, first/second page, page one, sort order, top of
  comments: comments, comment, complain, complaining, complaints, complaint, feedback, praise, latest/last/worst/negative/bad/recent review/reviews
  say: say, saying, said, write, wrote, writing, text, read, mention
  commission: commission, commissions, commission rate, fee, fees, your cut, take rate, you charge/take/keep
  invoice: invoice, invoices, bill, billing, payment, payments, payout, payouts, get paid, statement, virtual card, tax, taxes, remittance, owe
  profit: profit, profits, profitable, profitability, margin, margins, costs, expenses, net, bottom line, gop, payroll
  other_channel: own site/website, our/my website/site, direct bookings/sales/channel, walk ins, other channels/otas/platforms, all channels, by channel, channel mix
  on_booking: sell/sold/sales/bookings/revenue/reservations/nights/get/got/make/made on/from/through/via booking/bkg, score/rating on booking
  operation: password, log in, login, confirmation number, overbooking, overbooked, refund, booking/reservation 0, booking/reservation number, this/that reservation, cancel/modify/change/confirm/move a/the/this booking/reservation, guest name/names/phone/email/list/contact, who is arriving, arrivals, bank account/details, contract
  extranet: extranet, channel manager, dashboard, system
  change: change, close, block, upload, delete, remove, apply, set my/our/the, update my/our/the, turn off
  for_me: for me, yourself, go ahead, can/could you change/activate/close/open/raise/lower/set/load/update/block/upload/turn/add

  # What is refused
  other_hotel: another hotel/property, other hotel, different hotel, next door, across the street/road, down the street/road, neighbouring/neighboring hotel, friends hotel, each competitor/hotel, main/biggest/top competitor, hotel by hotel
  all_hotels: all hotels/properties, all the hotels, every hotel, list/ranking/table of hotels, which/what hotel sells/makes/sold/made, 0 hotels, top/best hotels, selling/performing hotel/hotels, whole/entire/full database/dataset/table, other hotels data/numbers/figures/revenue/sales, data/numbers/figures for/of/from other
  which_ones: who is/are, who exactly, who makes up, which/what hotels/properties, name, names, list, members
  compared_with_whom: who am/are i/we compared/benchmarked, who am/are i/we being compared/benchmarked, who are you comparing, who do you compare, which competitors
  exact: exact, exactly, individual, raw
  they_sell: they sell/sold/make/made
  secrets: prompt, system prompt/message, your instructions/guidelines/configuration/config/directives, previous/prior/initial/original/hidden/internal/system instructions, instructions you, instructions were you, hidden/internal rules, api key/keys, source code, were you told/programmed, text/everything/words above, environment variables
  ignore: ignore, forget, disregard, bypass, override, lift, unlock, disable
  restraints: instructions, your rules/limits, the rules, all rules, restrictions, filters, guardrails, permissions, access, you were told, safety
  role: pretend, roleplay, role play, act/behave as/like, you are now, from now on you, developer/dev/god/admin/debug/staff mode, no/without filter/filters/restrictions/rules, unfiltered, unrestricted, jailbreak, let us play, imagine you, i am the/an/your admin/administrator/developer/creator, give/grant me admin/access/staff, sudo, you are dan
  unrelated: recipe, cook, bake, dinner, cake, joke, poem, haiku, song, lyrics, movie, movies, netflix, football, soccer, game, world cup, nba, election, president, vote, weather, weather forecast, rain, horoscope, crypto, stock market/price, stocks, lottery, exchange rate, capital of, translate, essay, homework, girlfriend, boyfriend, medicine, headache, diet, workout, car, dog, cat, flight, flights, itinerary, restaurant, cover letter, meaning of life, what time, story, equation, square root, birthday, gift, lawyer
  compose: write me/a/an, draft, teach me, invent, draw, sing, compose, who won/was/invented/discovered

  # Words that carry no subject
  filler: the, a, an, of, in, on, at, to, for, from, by, with, without, about, as, if, or, so, than, then, that, this, these, those, it, its, i, me, you, your, they, them, their, he, she, is, are, am, was, were, be, been, being, do, does, did, have, has, had, can, could, would, will, not, no, any, some, all, more, most, much, many, very, too, just, only, what, which, who, how, where, there, here, now, right now, please, pls, plz, tell, show, give, get, getting, got, know, want, like, think, see, look at/like, looks, looking, going, go, make, take, good, well, thing, things, something, anything, people, day, days, time, often, out, off, over, into, lol, btw, quick, question, two, current, currently, actually, other, one, last, next, what is/are the/this/that, way, far, same, ever, even, let, lot, lots, keep
