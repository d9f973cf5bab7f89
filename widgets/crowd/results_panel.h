#pragma once

#include "core/drawing/crowd_charts.h"
#include "widgets/charts/chart_view.h"

class QComboBox;
class QLabel;
class QTreeWidget;

namespace yardwright {

/// One of a run's charts beside one of its tables, each chosen from a list.
class ResultsPanel : public QWidget {
    Q_OBJECT

public:
    explicit ResultsPanel(QWidget* parent = nullptr);

    ChartView* const chart;
    QTreeWidget* const table;
    QComboBox* const chartList;
    QComboBox* const tableList;

    /// The chart and table that the user chose last stay if they are among these, and otherwise the first show.
    /// The note goes under both.
    void display(std::vector<TitledChart> charts, std::vector<TextTable> tables, const QString& note);

    /// Brings up the table with this key, if there is one.
    void showTable(const std::string& key);

    /// Marks the time in a chart over time.
    void setTime(std::optional<double> time);

    /// Null while there are none.
    [[nodiscard]] const TextTable* shownTable() const;
    [[nodiscard]] QString note() const;
    [[nodiscard]] QString chartKey() const;

    /// The chart for a report, with the note that goes with it.
    [[nodiscard]] QImage picture() const;

signals:
    void timeChosen(double time);
    void rowChosen(const std::string& table, std::size_t row);

private:
    void resizeEvent(QResizeEvent* event) override;
    void fitNote();
    void showChosen();
    [[nodiscard]] bool isOverTime() const;

    QLabel* note_;
    std::vector<TitledChart> charts_;
    std::vector<TextTable> tables_;
    QString commonNote_;
    QVariant chosenChart_;
    QVariant chosenTable_;
    std::optional<double> time_;
};

} // namespace yardwright
