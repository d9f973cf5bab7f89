#pragma once

#include "editor/tools/spheres/fit_survey.h"
#include "widgets/charts/chart_view.h"

#include <QSplitter>
#include <QTreeWidget>

namespace yardwright {

/// How well each level fits, as a table of the fits on show and a chart of all fits of the mesh.
class ErrorPanel : public QSplitter {
    Q_OBJECT

public:
    struct Entry {
        const FitSurvey* survey = nullptr;
        std::optional<std::size_t> shownLevel; ///< Nothing for a fit that is not on show.
        bool isCurrent = false;
    };

    explicit ErrorPanel(QWidget* parent = nullptr);

    QTreeWidget* const table;
    ChartView* const chart;

    void display(const std::vector<Entry>& entries, const Lengths& lengths);

signals:
    void chosen(yardwright::Id fit, std::size_t level);

private:
    struct Place {
        Id fit;
        std::size_t level;
    };

    void showTable(std::vector<Entry> entries, const Lengths& lengths);
    void showChart(const std::vector<Entry>& entries, const Lengths& lengths);

    std::vector<Place> rows_;
    std::vector<std::vector<Place>> points_; ///< For each subject of the chart.
};

} // namespace yardwright
