# `assistant-hotel register-price`.
not_configured: Set LANGFUSE_PUBLIC_KEY, LANGFUSE_SECRET_KEY and LANGFUSE_BASE_URL first.
not_a_price: A price is a number of dollars, zero or more.
refused: Langfuse refused the request (HTTP {status}). Check LANGFUSE_BASE_URL and the keys.
unreachable: Can't reach Langfuse. Check the network and LANGFUSE_BASE_URL.
done:
  created: "Registered {model}, in US$ per million tokens:"
  updated: "Changed the price of {model}, in US$ per million tokens:"
  unchanged: "{model} already has this price, in US$ per million tokens:"
would:
  created: "Would register {model}, in US$ per million tokens:"
  updated: "Would change the price of {model}, in US$ per million tokens:"
