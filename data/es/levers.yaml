# See data/en/levers.yaml for how this file works.
complete_listing:
  title: Completar la ficha
  step: completar las fotos, la descripción y los servicios de la ficha
  action: Revisa en la extranet las fotos de cada tipo de habitación, la descripción, los servicios y las políticas. No cuesta margen y puede ayudar a decidirse a quien la visita.
  rule: Se recomienda siempre que la ficha está incompleta, y antes que nada, porque toda visita pasa por ella.
last_minute_campaign:
  title: Crear una campaña de último minuto
  step: "evaluar una campaña de último minuto, para compras con {window} de anticipación"
  action: &targeted "Arma con tu ejecutivo de cuenta un descuento por tiempo limitado, solo para compras con {window} de anticipación. Puede reducir la diferencia donde más se da, sin tocar la tarifa base."
  rule: &campaign "Se recomienda una campaña cuando hay alerta de precio y la diferencia, cuando pierde, es de {campaign_depth:n} o más, o cuando la causa principal de perder frente a Booking es una promoción o un descuento. El tipo depende de la ventana en la que el hotel más pierde."
early_booking_campaign:
  title: Crear una campaña de compra anticipada
  step: "evaluar una campaña de compra anticipada, para reservas con {window} de anticipación"
  action: *targeted
  rule: *campaign
general_campaign:
  title: Crear una campaña promocional
  step: "evaluar una campaña por tiempo limitado[, enfocada en compras con {window} de anticipación]"
  action: "Arma con tu ejecutivo de cuenta un descuento por tiempo limitado[, enfocado en compras con {window} de anticipación]. Puede reducir la diferencia de precio sin tocar la tarifa base."
  rule: *campaign
open_availability:
  title: Abrir disponibilidad
  step: revisar fechas cerradas, estadía mínima e inventario en la extranet
  action: Revisa en la extranet y en el channel manager las fechas cerradas, la estadía mínima y las habitaciones sin tarifa cargada. Abrir lo que sea posible puede llevar al hotel a más búsquedas.
  rule: Se recomienda siempre que el hotel tiene oferta en pocas búsquedas.
adjust_rate:
  title: Revisar la tarifa
  step: revisar la tarifa cargada y probar un ajuste en algunas fechas
  action: Revisa la tarifa base, los tipos de habitación y las condiciones que están cargados en la plataforma y, si el margen lo permite, prueba un ajuste en algunas fechas. Puede mejorar la competitividad.
  rule: Se recomienda cuando hay alerta de precio y el caso no pide una campaña ni depende solo de la plataforma.
review_with_account_manager:
  title: Revisar el precio con el ejecutivo de cuenta
  step: pedir al ejecutivo de cuenta que investigue la diferencia de precio, antes de tocar la tarifa
  action: Pide a tu ejecutivo de cuenta ejemplos de las búsquedas perdidas y pregúntale qué va a corregir la plataforma. La causa principal no está del lado del hotel, así que no corresponde bajar la tarifa.
  rule: Se recomienda cuando hay alerta de precio, corregir la causa principal le toca a la plataforma y no hay alerta de precio frente a los competidores.
raise_discounts:
  title: Ajustar los descuentos
  step: "evaluar {fixes}"
  action: "Evalúa {fixes}. Aplica solo a esas tarifas, sin tocar el precio público, y puede atraer más reservas."
  rule: Se recomienda cuando el descuento opaco o el de paquete está bajo, o cuando el Genius supera al opaco.
sponsored_listings:
  title: Probar anuncios patrocinados
  step: pedir al ejecutivo de cuenta una prueba de anuncios patrocinados, con presupuesto y plazo limitados
  action: Pide a tu ejecutivo de cuenta una prueba con presupuesto y plazo limitados, y compara las búsquedas y las visitas antes y después. Puede traer más gente a la ficha.
  rule: Se recomienda cuando la exposición es baja, la ficha y la disponibilidad están en orden, y no hay alerta de precio ni de conversión.
improve_reviews:
  title: Mejorar las reseñas
  step: leer las reseñas recientes y resolver la queja que más se repite
  action: Lee las reseñas recientes, resuelve la queja que más se repite e invita a los huéspedes a opinar en el check-out. El puntaje puede subir poco a poco.
  rule: Se recomienda siempre que el puntaje está bajo.
review_cancellation_policy:
  title: Revisar la política de cancelación
  step: revisar los plazos de cancelación y evaluar una tarifa no reembolsable
  action: Revisa los plazos de cancelación gratis y evalúa ofrecer una tarifa no reembolsable junto a la flexible. Puede reducir las reservas que no se concretan.
  rule: Se recomienda siempre que las cancelaciones están altas.
flexible_cancellation:
  title: Ofrecer cancelación flexible
  step: probar una tarifa con cancelación gratis
  action: Prueba una tarifa con cancelación gratis junto a las actuales. Puede convencer a quien visita la ficha y todavía duda.
  rule: Se recomienda cuando la conversión de la ficha es baja y no hay alerta de precio, de ficha ni de cancelaciones.
