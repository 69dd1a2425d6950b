# `assistant-hotel register-price`.
not_configured: Defina antes LANGFUSE_PUBLIC_KEY, LANGFUSE_SECRET_KEY e LANGFUSE_BASE_URL.
not_a_price: Um preço é um valor em dólares, igual ou maior que zero.
refused: O Langfuse recusou o pedido (HTTP {status}). Confira LANGFUSE_BASE_URL e as chaves.
unreachable: Não consegui acessar o Langfuse. Confira a rede e LANGFUSE_BASE_URL.
done:
  created: "Registrei {model}, em US$ por milhão de tokens:"
  updated: "Alterei o preço de {model}, em US$ por milhão de tokens:"
  unchanged: "{model} já tem este preço, em US$ por milhão de tokens:"
would:
  created: "Registraria {model}, em US$ por milhão de tokens:"
  updated: "Alteraria o preço de {model}, em US$ por milhão de tokens:"
