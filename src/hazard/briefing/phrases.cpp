#include "hazard/briefing/phrases.hpp"

#include "core/error.hpp"
#include "core/text.hpp"

namespace scoria {
namespace {

// clang-format off

constexpr Phrases english = {
    .code = "en", .decimal_mark = '.', .percent_sign = "%", .day_unit = "d",
    .heading = "Lava flow forecast",
    .until = "Until {}",
    .mapped_on = "last observation {}",
    .not_mapped = "no observations used",
    .likely_area = "of new ground is likely to be covered (50% or more)",
    .possible_area = "of new ground may be covered (5% or more)",
    .runout = "from the vent is the likely reach; 1 in 10 passes {}",
    .chance_of_lava = "Chance of lava",
    .mapped_lava = "Observed lava",
    .vent = "Vent",
    .barrier = "Barrier",
    .places = "Places, roads",
    .at_risk = "Places at risk",
    .columns = {"Chance", "Earliest", "Likely", "Latest"},
    .counts = "At risk: {}. Already reached: {}. The whole list is in exposure.csv.",
    .none_at_risk = "No simulation reaches any other of the places given.",
    .no_targets = "No buildings, roads or places were given.",
    .unknown_targets = "Places of which nothing is known: {}.",
    .extent = "Likely extent",
    .surprise = "The last observation lay outside all the simulations, so this forecast is less sure than it looks.",
    .leaves_the_map = "In {} of the simulations, lava leaves the map.",
    .failed_members = "Simulations that failed and are left out: {}.",
    .method = "A chance is the share of {} simulations in which lava arrives; arrival times are of those alone. Ground without colour is not sure to be safe. New vents, fire, gas and ash are not included. This is no official warning.",
    .dates_in = "Times are in {}.",
    .times_from_start = "Times count from the start of the eruption.",
};

constexpr Phrases french = {
    .code = "fr", .decimal_mark = ',', .percent_sign = "\u00a0%", .day_unit = "j",
    .heading = "Prévision de coulée de lave",
    .until = "Échéance\u00a0: {}",
    .mapped_on = "dernière observation\u00a0: {}",
    .not_mapped = "aucune observation utilisée",
    .likely_area = "de plus seront probablement recouverts (50\u00a0% ou plus)",
    .possible_area = "de plus pourraient être recouverts (5\u00a0% ou plus)",
    .runout = "de portée probable depuis l’évent\u00a0; 1 cas sur 10 dépasse {}",
    .chance_of_lava = "Probabilité",
    .mapped_lava = "Lave observée",
    .vent = "Évent",
    .barrier = "Digue",
    .places = "Lieux, routes",
    .at_risk = "Lieux menacés",
    .columns = {"Probabilité", "Au plus tôt", "Probable", "Au plus tard"},
    .counts = "Menacés\u00a0: {}. Déjà atteints\u00a0: {}. La liste complète figure dans exposure.csv.",
    .none_at_risk = "Aucune simulation n’atteint d’autre lieu parmi ceux fournis.",
    .no_targets = "Aucun bâtiment, route ou lieu n’a été fourni.",
    .unknown_targets = "Lieux dont on ne sait rien\u00a0: {}.",
    .extent = "Étendue probable",
    .surprise = "La dernière observation sortait de toutes les simulations\u00a0: cette prévision est moins sûre qu’il n’y paraît.",
    .leaves_the_map = "Dans {} des simulations, la lave sort de la carte.",
    .failed_members = "Simulations en échec, non comptées\u00a0: {}.",
    .method = "La probabilité est la part des {} simulations où la lave arrive\u00a0; les heures d’arrivée ne concernent que celles-ci. Une zone sans couleur n’est pas forcément à l’abri. Les nouveaux évents, les incendies, les gaz et les cendres ne sont pas pris en compte. Ce document n’est pas une alerte officielle.",
    .dates_in = "Les heures sont en {}.",
    .times_from_start = "Les durées sont comptées depuis le début de l’éruption.",
};

constexpr Phrases italian = {
    .code = "it", .decimal_mark = ',', .percent_sign = "%", .day_unit = "g",
    .heading = "Previsione della colata lavica",
    .until = "Fino a: {}",
    .mapped_on = "ultima osservazione: {}",
    .not_mapped = "nessuna osservazione utilizzata",
    .likely_area = "di nuovo terreno saranno probabilmente coperti (50% o più)",
    .possible_area = "di nuovo terreno potrebbero essere coperti (5% o più)",
    .runout = "dalla bocca è la distanza probabile; 1 caso su 10 supera {}",
    .chance_of_lava = "Probabilità",
    .mapped_lava = "Lava osservata",
    .vent = "Bocca",
    .barrier = "Barriera",
    .places = "Luoghi, strade",
    .at_risk = "Luoghi a rischio",
    .columns = {"Probabilità", "Al più presto", "Probabile", "Al più tardi"},
    .counts = "A rischio: {}. Già raggiunti: {}. L’elenco completo è in exposure.csv.",
    .none_at_risk = "Nessuna simulazione raggiunge altri luoghi tra quelli indicati.",
    .no_targets = "Non sono stati indicati edifici, strade o luoghi.",
    .unknown_targets = "Luoghi di cui non si sa nulla: {}.",
    .extent = "Estensione probabile",
    .surprise = "L’ultima osservazione era al di fuori di tutte le simulazioni: questa previsione è meno sicura di quanto sembri.",
    .leaves_the_map = "In {} delle simulazioni la lava esce dalla mappa.",
    .failed_members = "Simulazioni non riuscite ed escluse: {}.",
    .method = "La probabilità è la quota delle {} simulazioni in cui la lava arriva; i tempi di arrivo si riferiscono solo a queste. Un’area senza colore non è necessariamente al sicuro. Nuove bocche, incendi, gas e cenere non sono considerati. Questo documento non è un’allerta ufficiale.",
    .dates_in = "Gli orari sono in {}.",
    .times_from_start = "I tempi sono contati dall’inizio dell’eruzione.",
};

constexpr Phrases spanish = {
    .code = "es", .decimal_mark = ',', .percent_sign = "\u00a0%", .day_unit = "d",
    .heading = "Pronóstico de la colada de lava",
    .until = "Hasta: {}",
    .mapped_on = "última observación: {}",
    .not_mapped = "sin observaciones",
    .likely_area = "de terreno nuevo quedarán probablemente cubiertos (50\u00a0% o más)",
    .possible_area = "de terreno nuevo podrían quedar cubiertos (5\u00a0% o más)",
    .runout = "de alcance probable desde la boca; 1 de cada 10 casos supera {}",
    .chance_of_lava = "Probabilidad",
    .mapped_lava = "Lava observada",
    .vent = "Boca eruptiva",
    .barrier = "Barrera",
    .places = "Lugares, vías",
    .at_risk = "Lugares en riesgo",
    .columns = {"Probabilidad", "Como pronto", "Probable", "Como tarde"},
    .counts = "En riesgo: {}. Ya alcanzados: {}. La lista completa está en exposure.csv.",
    .none_at_risk = "Ninguna simulación alcanza otro de los lugares indicados.",
    .no_targets = "No se han indicado edificios, carreteras ni lugares.",
    .unknown_targets = "Lugares de los que no se sabe nada: {}.",
    .extent = "Extensión probable",
    .surprise = "La última observación quedó fuera de todas las simulaciones: este pronóstico es menos seguro de lo que parece.",
    .leaves_the_map = "En {} de las simulaciones, la lava sale del mapa.",
    .failed_members = "Simulaciones fallidas y excluidas: {}.",
    .method = "La probabilidad es la proporción de las {} simulaciones en que llega la lava; los tiempos de llegada se refieren solo a ellas. Una zona sin color no está necesariamente a salvo. No se incluyen nuevas bocas, incendios, gases ni ceniza. Este documento no es un aviso oficial.",
    .dates_in = "Las horas están en {}.",
    .times_from_start = "Los tiempos se cuentan desde el inicio de la erupción.",
};

// clang-format on

}  // namespace

std::string Phrases::number(double value, int digits) const {
    std::string text =
        fmt::format("{:.9g}", parse_number(fmt::format("{:.{}g}", value, digits)).value_or(value));
    std::ranges::replace(text, '.', decimal_mark);
    return text;
}

std::string Phrases::percent(double share) const {
    return (share > 0 && share < 0.005 ? "<1" : fmt::format("{:.0f}", 100 * share)) + percent_sign;
}

std::string Phrases::time(const Scenario& scenario, double seconds) const {
    if (scenario.time_zero)
        return format_date(*scenario.time_zero, seconds).substr(0, 16).replace(10, 1, " ");
    if (seconds >= 2 * seconds_per_day) return number(seconds / seconds_per_day, 3) + " " + day_unit;
    return seconds >= 3600 ? number(seconds / 3600, 3) + " h" : number(seconds / 60) + " min";
}

const Phrases& phrases_in(const std::string& language) {
    for (const Phrases* const phrases : {&english, &french, &italian, &spanish}) {
        if (phrases->code == language) return *phrases;
    }
    throw InputError(R"(there is no briefing in "{}"; choose en, fr, it or es)", language);
}

}  // namespace scoria
