# `assistant-hotel register-price`.
not_configured: Define primero LANGFUSE_PUBLIC_KEY, LANGFUSE_SECRET_KEY y LANGFUSE_BASE_URL.
not_a_price: Un precio es un monto en dólares, igual o mayor que cero.
refused: Langfuse rechazó la solicitud (HTTP {status}). Revisa LANGFUSE_BASE_URL y las claves.
unreachable: No pude conectar con Langfuse. Revisa la red y LANGFUSE_BASE_URL.
done:
  created: "Registré {model}, en US$ por millón de tokens:"
  updated: "Cambié el precio de {model}, en US$ por millón de tokens:"
  unchanged: "{model} ya tiene este precio, en US$ por millón de tokens:"
would:
  created: "Registraría {model}, en US$ por millón de tokens:"
  updated: "Cambiaría el precio de {model}, en US$ por millón de tokens:"
