/** What each bundled picture and icon is called. The words are model-written. */

import type { Language } from "../kit/language.ts";

/** The name, then German, French and Spanish. */
const TRANSLATED = `
ant|Ameise|fourmi|hormiga
badger|Dachs|blaireau|tejón
bat|Fledermaus|chauve-souris|murciélago
bear|Bär|ours|oso
beaver|Biber|castor|castor
bee|Biene|abeille|abeja
bird|Vogel|oiseau|pájaro
bone|Knochen|os|hueso
butterfly|Schmetterling|papillon|mariposa
camel|Kamel|chameau|camello
cat|Katze|chat|gato
cat-face|Katze|chat|gato
caterpillar|Raupe|chenille|oruga
chick|Küken|poussin|pollito
chipmunk|Eichhörnchen|écureuil|ardilla
cow|Kuh|vache|vaca
cow-face|Kuh|vache|vaca
crocodile|Krokodil|crocodile|cocodrilo
dinosaur|Dinosaurier|dinosaure|dinosaurio
dog|Hund|chien|perro
dog-face|Hund|chien|perro
dove|Taube|colombe|paloma
duck|Ente|canard|pato
eagle|Adler|aigle|águila
elephant|Elefant|éléphant|elefante
flamingo|Flamingo|flamant|flamenco
fox|Fuchs|renard|zorro
frog|Frosch|grenouille|rana
giraffe|Giraffe|girafe|jirafa
goat|Ziege|chèvre|cabra
hamster|Hamster|hamster|hámster
hedgehog|Igel|hérisson|erizo
hen|Huhn|poule|gallina
hippo|Nilpferd|hippopotame|hipopótamo
horse|Pferd|cheval|caballo
horse-face|Pferd|cheval|caballo
kangaroo|Känguru|kangourou|canguro
koala|Koala|koala|koala
ladybird|Marienkäfer|coccinelle|mariquita
leopard|Leopard|léopard|leopardo
lion|Löwe|lion|león
lizard|Eidechse|lézard|lagarto
llama|Lama|lama|llama
monkey|Affe|singe|mono
monkey-face|Affe|singe|mono
mouse|Maus|souris|ratón
mouse-face|Maus|souris|ratón
otter|Otter|loutre|nutria
owl|Eule|hibou|búho
panda|Panda|panda|panda
parrot|Papagei|perroquet|loro
paw-prints|Pfoten|empreintes|huellas
peacock|Pfau|paon|pavo real
penguin|Pinguin|manchot|pingüino
pig|Schwein|cochon|cerdo
pig-face|Schwein|cochon|cerdo
polar-bear|Eisbär|ours polaire|oso polar
poodle|Pudel|caniche|caniche
rabbit|Hase|lapin|conejo
rabbit-face|Hase|lapin|conejo
raccoon|Waschbär|raton laveur|mapache
rhino|Nashorn|rhinocéros|rinoceronte
rooster|Hahn|coq|gallo
sheep|Schaf|mouton|oveja
skunk|Stinktier|moufette|mofeta
sloth|Faultier|paresseux|perezoso
snail|Schnecke|escargot|caracol
snake|Schlange|serpent|serpiente
swan|Schwan|cygne|cisne
t-rex|Tyrannosaurus|tyrannosaure|tiranosaurio
tiger|Tiger|tigre|tigre
tiger-face|Tiger|tigre|tigre
turkey|Truthahn|dindon|pavo
turtle|Schildkröte|tortue|tortuga
wolf|Wolf|loup|lobo
zebra|Zebra|zèbre|cebra
anchor|Anker|ancre|ancla
crab|Krabbe|crabe|cangrejo
dolphin|Delfin|dauphin|delfín
fish|Fisch|poisson|pez
island|Insel|île|isla
lobster|Hummer|homard|langosta
octopus|Krake|pieuvre|pulpo
pufferfish|Kugelfisch|poisson-globe|pez globo
seal|Robbe|phoque|foca
shark|Hai|requin|tiburón
shell|Muschel|coquillage|caracola
squid|Tintenfisch|calamar|calamar
tropical-fish|Fisch|poisson|pez
wave|Welle|vague|ola
whale|Wal|baleine|ballena
apple|Apfel|pomme|manzana
avocado|Avocado|avocat|aguacate
banana|Banane|banane|plátano
birthday-cake|Torte|gâteau|tarta
bread|Brot|pain|pan
broccoli|Brokkoli|brocoli|brócoli
cake|Kuchen|gâteau|pastel
candy|Bonbon|bonbon|caramelo
carrot|Karotte|carotte|zanahoria
cheese|Käse|fromage|queso
cherries|Kirschen|cerises|cerezas
chocolate|Schokolade|chocolat|chocolate
coffee|Kaffee|café|café
cookie|Keks|biscuit|galleta
corn|Mais|maïs|maíz
croissant|Croissant|croissant|cruasán
cupcake|Törtchen|petit gâteau|magdalena
doughnut|Donut|beignet|rosquilla
egg|Ei|œuf|huevo
fries|Pommes|frites|patatas fritas
grapes|Trauben|raisin|uvas
hamburger|Hamburger|hamburger|hamburguesa
honey|Honig|miel|miel
hot-dog|Hotdog|hot-dog|perrito caliente
ice-cream|Eis|glace|helado
lemon|Zitrone|citron|limón
lollipop|Lutscher|sucette|piruleta
milk|Milch|lait|leche
orange|Orange|orange|naranja
pancakes|Pfannkuchen|crêpes|tortitas
peach|Pfirsich|pêche|melocotón
peanuts|Erdnuss|cacahuète|cacahuete
pear|Birne|poire|pera
pie|Pastete|tarte|empanada
pineapple|Ananas|ananas|piña
pizza|Pizza|pizza|pizza
popcorn|Popcorn|pop-corn|palomitas
pretzel|Brezel|bretzel|pretzel
sandwich|Sandwich|sandwich|sándwich
strawberry|Erdbeere|fraise|fresa
teapot|Teekanne|théière|tetera
tomato|Tomate|tomate|tomate
watermelon|Melone|pastèque|sandía
blossom|Blüte|fleur|flor
bouquet|Strauß|bouquet|ramo
cactus|Kaktus|cactus|cactus
cloud|Wolke|nuage|nube
clover|Kleeblatt|trèfle|trébol
daisy|Gänseblümchen|marguerite|margarita
feather|Feder|plume|pluma
fir|Tanne|sapin|abeto
herb|Zweig|brin|hierba
hibiscus|Hibiskus|hibiscus|hibisco
mountain|Berg|montagne|montaña
mushroom|Pilz|champignon|seta
palm-tree|Palme|palmier|palmera
potted-plant|Pflanze|plante|planta
rainbow|Regenbogen|arc-en-ciel|arcoíris
rose|Rose|rose|rosa
seedling|Keimling|pousse|brote
smiling-sun|Sonne|soleil|sol
sun|Sonne|soleil|sol
sunflower|Sonnenblume|tournesol|girasol
tree|Baum|arbre|árbol
tulip|Tulpe|tulipe|tulipán
volcano|Vulkan|volcan|volcán
web|Spinnennetz|toile|telaraña
airplane|Flugzeug|avion|avión
ambulance|Krankenwagen|ambulance|ambulancia
bicycle|Fahrrad|vélo|bicicleta
bus|Bus|bus|autobús
canoe|Kanu|canoë|canoa
car|Auto|voiture|coche
fire-engine|Feuerwehrauto|camion de pompiers|camión de bomberos
helicopter|Hubschrauber|hélicoptère|helicóptero
motorcycle|Motorrad|moto|moto
police-car|Polizeiauto|voiture de police|coche de policía
sailboat|Segelboot|voilier|velero
scooter|Roller|trottinette|patinete
ship|Schiff|navire|barco
skateboard|Skateboard|skateboard|monopatín
speedboat|Motorboot|vedette|lancha
taxi|Taxi|taxi|taxi
tractor|Traktor|tracteur|tractor
train|Zug|train|tren
truck|Lastwagen|camion|camión
alien|Alien|extraterrestre|extraterrestre
comet|Komet|comète|cometa
earth|Erde|Terre|Tierra
flying-saucer|Ufo|soucoupe volante|ovni
moon|Mond|lune|luna
planet|Planet|planète|planeta
robot|Roboter|robot|robot
rocket|Rakete|fusée|cohete
satellite|Satellit|satellite|satélite
sparkles|Funken|étincelles|destellos
star|Stern|étoile|estrella
telescope|Fernrohr|télescope|telescopio
autumn-leaves|Laub|feuilles|hojas
balloon|Ballon|ballon|globo
bell|Glocke|cloche|campana
candle|Kerze|bougie|vela
christmas-tree|Weihnachtsbaum|sapin de Noël|árbol de Navidad
ghost|Gespenst|fantôme|fantasma
gift|Geschenk|cadeau|regalo
gloves|Handschuhe|gants|guantes
hatching-chick|Küken|poussin|pollito
heart|Herz|cœur|corazón
maple-leaf|Blatt|feuille|hoja
parasol|Sonnenschirm|parasol|sombrilla
party-popper|Konfetti|confettis|confeti
pumpkin|Kürbis|citrouille|calabaza
santa|Weihnachtsmann|père Noël|Papá Noel
sled|Schlitten|luge|trineo
snowflake|Schneeflocke|flocon|copo de nieve
snowman|Schneemann|bonhomme de neige|muñeco de nieve
umbrella|Regenschirm|parapluie|paraguas
castle|Burg|château|castillo
circus-tent|Zirkus|cirque|circo
cottage|Häuschen|maisonnette|casita
ferris-wheel|Riesenrad|grande roue|noria
finish-flag|Zielflagge|drapeau|bandera
flag|Fahne|drapeau|bandera
house|Haus|maison|casa
hut|Hütte|hutte|cabaña
map|Karte|carte|mapa
school|Schule|école|escuela
tent|Zelt|tente|tienda
crown|Krone|couronne|corona
crystal-ball|Kristallkugel|boule de cristal|bola de cristal
dragon|Drache|dragon|dragón
gem|Diamant|diamant|diamante
magic-wand|Zauberstab|baguette|varita
money-bag|Geldsack|bourse|bolsa de dinero
pirate-flag|Piratenflagge|drapeau pirate|bandera pirata
shield|Schild|bouclier|escudo
unicorn|Einhorn|licorne|unicornio
basketball|Basketball|ballon de basket|balón de baloncesto
die|Würfel|dé|dado
drum|Trommel|tambour|tambor
guitar|Gitarre|guitare|guitarra
kite|Drachen|cerf-volant|cometa
medal|Medaille|médaille|medalla
musical-notes|Noten|notes|notas
palette|Palette|palette|paleta
pawn|Bauer|pion|peón
puzzle-piece|Puzzleteil|puzzle|pieza
soccer-ball|Fußball|ballon|balón
target|Zielscheibe|cible|diana
teddy-bear|Teddy|nounours|osito
tennis|Tennis|tennis|tenis
trumpet|Trompete|trompette|trompeta
yarn|Wolle|laine|ovillo
alarm-clock|Wecker|réveil|despertador
backpack|Rucksack|sac à dos|mochila
basket|Korb|panier|cesta
books|Bücher|livres|libros
brain|Gehirn|cerveau|cerebro
camera|Kamera|appareil photo|cámara
compass|Kompass|boussole|brújula
crayon|Malstift|crayon de cire|cera
door|Tür|porte|puerta
fountain-pen|Füller|stylo|pluma
glasses|Brille|lunettes|gafas
hammer|Hammer|marteau|martillo
hourglass|Sanduhr|sablier|reloj de arena
key|Schlüssel|clé|llave
light-bulb|Glühbirne|ampoule|bombilla
magnifying-glass|Lupe|loupe|lupa
old-key|Schlüssel|clé|llave
open-book|Buch|livre|libro
pencil|Bleistift|crayon|lápiz
scissors|Schere|ciseaux|tijeras
sofa|Sofa|canapé|sofá
top-hat|Hut|chapeau|sombrero`;

/** The same for the icons that no picture shares a name with. */
const TRANSLATED_ICONS = `
donkey|Esel|âne|burro
spider|Spinne|araignée|araña
tortoise|Schildkröte|tortue|tortuga
jellyfish|Qualle|méduse|medusa
lifebuoy|Rettungsring|bouée|salvavidas
lighthouse|Leuchtturm|phare|faro
ship-wheel|Steuerrad|barre à roue|timón
submarine|U-Boot|sous-marin|submarino
barbecue|Grill|barbecue|barbacoa
chef-hat|Kochmütze|toque|gorro de cocinero
cocktail|Cocktail|cocktail|cóctel
cutlery|Besteck|couverts|cubiertos
drumstick|Hähnchenkeule|cuisse de poulet|muslo de pollo
noodles|Nudeln|nouilles|fideos
pot|Kochtopf|marmite|olla
campfire|Lagerfeuer|feu de camp|hoguera
flame|Flamme|flamme|llama de fuego
flower|Blume|fleur|flor
rain|Regen|pluie|lluvia
watering-can|Gießkanne|arrosoir|regadera
wheat|Ähre|épi de blé|espiga
bulldozer|Planierraupe|bulldozer|buldócer
cable-car|Seilbahn|téléphérique|teleférico
caravan|Wohnwagen|caravane|caravana
dump-truck|Kipplaster|camion-benne|volquete
excavator|Bagger|pelleteuse|excavadora
forklift|Gabelstapler|chariot élévateur|carretilla elevadora
hot-air-balloon|Heißluftballon|montgolfière|globo aerostático
moped|Motorroller|scooter|ciclomotor
parachute|Fallschirm|parachute|paracaídas
pram|Kinderwagen|landau|cochecito
traffic-light|Ampel|feu tricolore|semáforo
tram|Straßenbahn|tramway|tranvía
candelabra|Kerzenleuchter|chandelier|candelabro
candy-cane|Zuckerstange|sucre d’orge|bastón de caramelo
easter-egg|Osterei|œuf de Pâques|huevo de Pascua
stocking|Strumpf|chaussette|calcetín
barn|Scheune|grange|granero
bridge|Brücke|pont|puente
church|Kirche|église|iglesia
city|Stadt|ville|ciudad
eiffel-tower|Eiffelturm|tour Eiffel|torre Eiffel
factory|Fabrik|usine|fábrica
fountain|Springbrunnen|fontaine|fuente
temple|Tempel|temple|templo
wind-turbine|Windrad|éolienne|aerogenerador
bow-and-arrow|Pfeil und Bogen|arc et flèche|arco y flecha
pirate|Pirat|pirate|pirata
skull|Totenkopf|tête de mort|calavera
swords|Schwerter|épées|espadas
treasure-chest|Schatztruhe|coffre au trésor|cofre del tesoro
wizard-hat|Zauberhut|chapeau de magicien|sombrero de mago
cassette|Kassette|cassette|casete
controller|Gamepad|manette|mando
dancer|Tänzerin|danseuse|bailarina
dumbbell|Hantel|haltère|mancuerna
headphones|Kopfhörer|casque audio|auriculares
hiker|Wanderer|randonneur|excursionista
ice-skate|Schlittschuh|patin à glace|patín de hielo
karate|Karate|karaté|kárate
knight|Springer|cavalier|caballo de ajedrez
masks|Masken|masques|máscaras
microphone|Mikrofon|micro|micrófono
piano|Klaviertasten|piano|piano
roller-skate|Rollschuh|patin à roulettes|patín de ruedas
rook|Schachturm|tour d’échecs|torre de ajedrez
runner|Läufer|coureur|corredor
saxophone|Saxofon|saxophone|saxofón
shuttlecock|Federball|volant|volante
skier|Skifahrer|skieur|esquiador
swimmer|Schwimmer|nageur|nadador
table-tennis|Tischtennis|ping-pong|tenis de mesa
treble-clef|Violinschlüssel|clé de sol|clave de sol
trophy|Pokal|trophée|trofeo
violin|Geige|violon|violín
weightlifter|Gewichtheber|haltérophile|levantador de pesas
whistle|Trillerpfeife|sifflet|silbato
axe|Axt|hache|hacha
bathtub|Badewanne|baignoire|bañera
bed|Bett|lit|cama
binoculars|Fernglas|jumelles|prismáticos
bow-tie|Fliege|nœud papillon|pajarita
broom|Besen|balai|escoba
envelope|Briefumschlag|enveloppe|sobre
eye|Auge|œil|ojo
film-camera|Filmkamera|caméra|cámara de cine
fire-extinguisher|Feuerlöscher|extincteur|extintor
flask|Glaskolben|fiole|matraz
hanger|Kleiderbügel|cintre|percha
high-heel|Stöckelschuh|escarpin|zapato de tacón
horseshoe|Hufeisen|fer à cheval|herradura
hydrant|Hydrant|bouche d’incendie|boca de incendios
iron|Bügeleisen|fer à repasser|plancha
lamp|Lampe|lampe|lámpara
lantern|Laterne|lanterne|farol
magnet|Magnet|aimant|imán
megaphone|Megafon|mégaphone|megáfono
microscope|Mikroskop|microscope|microscopio
padlock|Vorhängeschloss|cadenas|candado
paintbrush|Pinsel|pinceau|pincel
paperclip|Büroklammer|trombone|clip
petrol-pump|Zapfsäule|pompe à essence|surtidor
piggy-bank|Sparschwein|tirelire|hucha
radio|Radio|radio|radio
ring|Ring|bague|anillo
saw|Säge|scie|serrucho
scales|Waage|balance|balanza
shopping-cart|Einkaufswagen|chariot|carrito de la compra
shovel|Schaufel|pelle|pala
suitcase|Koffer|valise|maleta
t-shirt|T-Shirt|tee-shirt|camiseta
telephone|Telefon|téléphone|teléfono
television|Fernseher|télévision|televisor
thumbs-up|Daumen hoch|pouce levé|pulgar arriba
tooth|Zahn|dent|diente
typewriter|Schreibmaschine|machine à écrire|máquina de escribir
washing-machine|Waschmaschine|lave-linge|lavadora
wheelbarrow|Schubkarre|brouette|carretilla
wrench|Schraubenschlüssel|clé plate|llave inglesa`;

/** Where it is not the name with spaces for its hyphens, and without `-face`. */
const ENGLISH: Readonly<Record<string, string>> = {
  "autumn-leaves": "leaves",
  chipmunk: "squirrel",
  "christmas-tree": "Christmas tree",
  "circus-tent": "circus",
  earth: "Earth",
  "ferris-wheel": "Ferris wheel",
  "finish-flag": "flag",
  "hatching-chick": "chick",
  ladybird: "ladybug",
  "maple-leaf": "leaf",
  "musical-notes": "notes",
  "old-key": "key",
  "open-book": "book",
  peanuts: "peanut",
  "potted-plant": "plant",
  santa: "Santa",
  "smiling-sun": "sun",
  "t-rex": "T. rex",
  "top-hat": "hat",
  "tropical-fish": "fish",
  caravan: "camper",
  "chef-hat": "chef’s hat",
  "easter-egg": "Easter egg",
  "eiffel-tower": "Eiffel Tower",
  "hot-air-balloon": "hot-air balloon",
  knight: "chess knight",
  "petrol-pump": "gas pump",
  pram: "baby carriage",
  rook: "chess rook",
  "ship-wheel": "ship’s wheel",
  "t-shirt": "T-shirt",
  "wizard-hat": "wizard’s hat",
};

const BRITISH: Readonly<Record<string, string>> = {
  airplane: "aeroplane",
  candy: "sweet",
  cookie: "biscuit",
  corn: "sweetcorn",
  "ferris-wheel": "big wheel",
  fries: "chips",
  ladybird: "ladybird",
  motorcycle: "motorbike",
  rooster: "cockerel",
  sailboat: "sailing boat",
  santa: "Father Christmas",
  sled: "sledge",
  "soccer-ball": "football",
  truck: "lorry",
  yarn: "wool",
  caravan: "caravan",
  "petrol-pump": "petrol pump",
  pram: "pram",
  "shopping-cart": "shopping trolley",
  wrench: "spanner",
};

const LABELS = new Map(
  (TRANSLATED + TRANSLATED_ICONS)
    .trim()
    .split("\n")
    .map((line): [string, { en: string } & Partial<Record<Language, string>>] => {
      const [name, de, fr, es] = line.split("|");
      const en = ENGLISH[name] ?? name.replace(/-face$/, "").replaceAll("-", " ");
      return [name, { en, "en-GB": BRITISH[name] ?? en, de, fr, es }];
    }),
);

export function labelOf(name: string, language: Language): string {
  const labels = LABELS.get(name);
  if (!labels) throw new Error(`The picture ${name} has no label.`);
  return labels[language] ?? labels.en;
}

/** In each language, or none if no picture has this name. */
export function labelsOf(name: string): string[] {
  return Object.values(LABELS.get(name) ?? {});
}
