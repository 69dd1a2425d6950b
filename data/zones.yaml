# A country's main time zone, where it has several.
countries:
  AR: America/Argentina/Buenos_Aires
  BR: America/Sao_Paulo
  CA: America/Toronto
  CL: America/Santiago
  EC: America/Guayaquil
  ES: Europe/Madrid
  MX: America/Mexico_City
  PT: Europe/Lisbon
  US: America/New_York

# Names that people type for a zone, besides the city in its own name.
places:
  America/Argentina/Buenos_Aires: [Argentina]
  America/Asuncion: [Paraguay, Paraguai, Assunção]
  America/Bahia: [Salvador]
  America/Bogota: [Colombia, Medellín, Cartagena]
  America/Costa_Rica: [San José]
  America/Fortaleza: [Natal]
  America/Guayaquil: [Ecuador, Equador, Quito]
  America/Lima: [Perú, Cusco]
  America/Mexico_City: [México, Ciudad de México, Cidade do México, CDMX, Guadalajara]
  America/Montevideo: [Uruguay, Uruguai, Montevidéu]
  America/New_York: [Nova York, Nova Iorque, Nueva York, Miami]
  America/Santiago: [Chile, Santiago de Chile]
  America/Santo_Domingo: [Punta Cana]
  America/Sao_Paulo: [Brasília, BRT, Rio, Rio de Janeiro, Belo Horizonte, Curitiba, Porto Alegre, Florianópolis]
  Europe/Lisbon: [Lisboa]
  Europe/London: [Londres]
  Europe/Madrid: [Madri]
  UTC: [UTC, GMT]
