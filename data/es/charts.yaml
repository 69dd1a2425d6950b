# en/charts.yaml explains this file.
day: d MMM
day_and_year: d MMM y
hotel: Hotel
units: {searches: Búsquedas, visits: Visitas, share: "%", percent: "%", usd: US$, bookings: Reservas, nights: Noches, price: Precio por noche, score: Puntaje de 0 a 10, reviews: Reseñas}
year:
  titles: {rn: Noches en lo que va del año, gb: Ventas brutas en lo que va del año, bk: Reservas en lo que va del año}
  sides: [Año pasado, Este año]
  caption: "{title}: {now}, contra {before} en el mismo período del año pasado."
pace:
  title: "Ritmo de ventas: 35 días frente al resto del año"
  name: Ritmo de ventas
  sides: [Hotel, Destino]
causes:
  title: Causas de las pérdidas de precio
  name: Parte del total
  kinds:
    supplier_rate: Tarifa de proveedor
    competitor_strategy: Acción de competidor
    base_rate: Tarifa base
    roompack: Roompack
    inventory: Inventario
    discount: "% de descuento"
    promotion: Promoción faltante
weekly:
  one: "{title}, por fecha — {points}"
  paces: "{title}, por fecha (hotel / destino) — {points}"
trend:
  up: "{label}: la cifra subió de {first}, el {since}, a {last}, el {until}."
  down: "{label}: la cifra bajó de {first}, el {since}, a {last}, el {until}."
  back: "{label}: {last} el {until}, igual que el {since}."
  level: "{label}: {last} en todas las mediciones del {since} al {until}."
  paces: "Del {since} al {until}, el ritmo de ventas del hotel pasó de {first} a {last}, y el del destino, de {market_first} a {market_last}."
  too_few: "{label}: para mostrar la evolución necesito dos mediciones comparables con ese dato."
  today: "{clause}."
  not_followed: "No sigo este dato semana a semana: {label}."
  instead: Lo que sí puedo mostrar es la evolución de las ventas.
  not_today: La medición más reciente no tiene ese dato.
  at_most: Muestro doce semanas como máximo.
  gaps: Algunas semanas no tienen dato. Quedan fuera, no cuentan como cero.
  restarted: Los acumulados del año vuelven a empezar en enero, así que no los comparo con mediciones del año anterior.
  periods:
    last_35_days: Cada punto cubre 35 días, así que las semanas vecinas comparten la mayoría de sus días y la cifra cambia despacio.
    year_to_date: Cada punto es el acumulado desde el inicio del año, no la venta de esa semana.
    next_90_days: Cada punto mira los 90 días siguientes a su fecha, así que la diferencia entre dos puntos no son reservas nuevas.
  running_total: [acumulad, lo que va del año, ytd]
