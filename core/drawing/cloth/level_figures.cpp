#include "core/drawing/cloth/level_figures.h"

namespace yardwright {
namespace {

bool hasGap(const LevelTrial& trial) {
    return trial.stayedOn && trial.worstGap > 0.0;
}

} // namespace

FigureTable tableOf(const std::vector<LevelTrial>& trials) {
    FigureTable table{{{"level", translatedAs("tree", "Level")},
                       {"spheres", translated("Spheres")},
                       {"mean_gap", translated("Mean gap"), Unit::Metres, 3,
                        translated("From the mesh itself to the points that lie on spheres")},
                       {"worst_gap", translated("Worst gap"), Unit::Metres, 3, translated("The widest of those")},
                       {"mean_stretch", translated("Mean stretch"), Unit::Percent, 2},
                       {"cost", translated("Cost"), Unit::Seconds, 3,
                        translated("That this computer took for each simulated second")},
                       {"outcome", translated("Outcome")}}};
    for (const LevelTrial& trial : trials) {
        table.rows.push_back(
            {.cells = {{static_cast<double>(trial.level)},
                       {static_cast<double>(trial.spheres)},
                       hasGap(trial) ? Figure{trial.meanGap} : Figure{},
                       hasGap(trial) ? Figure{trial.worstGap} : Figure{},
                       {trial.meanStretch},
                       {trial.seconds},
                       {trial.stayedOn ? translated("Stays on") : translated("Falls off"), !trial.stayedOn}}});
    }
    return table;
}

Chart chartOf(const std::vector<LevelTrial>& trials, int marked) {
    Chart chart{{translatable("Spheres"), "", true},
                {translatable("Gap to the mesh"), "m"},
                {translated("Cloth")},
                {translatable("Mean"), translatable("Worst")},
                {{0, 0}, {0, 1}}};
    for (const LevelTrial& trial : trials) {
        for (ChartSeries& series : chart.series) {
            if (hasGap(trial)) {
                series.marked = trial.level == marked ? series.points.size() : series.marked;
                series.points.emplace_back(static_cast<double>(trial.spheres),
                                           series.measure == 0 ? trial.meanGap : trial.worstGap);
            }
        }
    }
    return chart.series.front().points.empty() ? Chart() : chart;
}

} // namespace yardwright
