#include "editor/app/shunting/plan_panel.h"

#include "core/scene/edits/shunting_plan_edits.h"
#include "editor/tools/sheets.h"
#include "editor/tools/shunting/plan_sheet.h"
#include "widgets/properties/sheet_table.h"

#include <QHBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QToolBar>

namespace yardwright {

PlanPanel::PlanPanel(Document& document, QWidget* parent)
    : QWidget(parent), table(new SheetTable), document_(document) {
    table->setAccessibleName(tr("Shunting plan"));
    table->setPlaceholder(tr("Drive, and choose Save as plan. Or add steps here one by one."));
    table->verticalHeader()->show(); // Errors name a row by its number.
    table->horizontalHeader()->setStretchLastSection(true);
    table->setMinimumHeight(3 * fontMetrics().height());
    table->installEventFilter(this);
    auto* bar = new QToolBar;
    bar->setOrientation(Qt::Vertical);
    bar->addAction(tr("Add step"), this, &PlanPanel::addStep)->setToolTip(tr("After the selected one"));
    remove_ = bar->addAction(tr("Remove"), this, &PlanPanel::removeSteps);
    remove_->setToolTip(tr("The selected steps (Delete)"));
    clear_ = bar->addAction(tr("Remove all"), this, [this] {
        edit(translated("Remove the plan"), [](const Scene& scene) { return setShuntingPlan(scene, {}); });
    });
    for (QAction* action : bar->actions()) {
        bar->widgetForAction(action)->setFocusPolicy(Qt::TabFocus);
    }
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(table, 1);
    row->addWidget(bar);
    connect(table, &SheetTable::refused, &document, &Document::refused);
    connect(table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this] { remove_->setEnabled(table->selectionModel()->hasSelection()); });
    connect(&document, &Document::committed, this, &PlanPanel::refresh);
    refresh();
}

bool PlanPanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    // The window's Delete would take the selected objects of the scene instead.
    const bool asked = event->type() == QEvent::ShortcutOverride;
    if ((!asked && event->type() != QEvent::KeyPress) || static_cast<QKeyEvent*>(event)->key() != Qt::Key_Delete) {
        return false;
    }
    event->accept();
    if (!asked) {
        removeSteps();
    }
    return true;
}

void PlanPanel::refresh() {
    const Scene& scene = document_.scene();
    table->display(scene.shunting.plan.size(),
                   [this, scene](std::size_t row) { return sheetOf(document_, scene, planStepSheet(scene, row)); });
    remove_->setEnabled(table->selectionModel()->hasSelection());
    clear_->setEnabled(!scene.shunting.plan.empty());
}

void PlanPanel::edit(const std::string& step, const std::function<Result<Scene>(const Scene&)>& change) {
    table->setFocus(); // Enters a value that is still being typed.
    if (const Result<void> done = document_.apply(step, document_.model().scene(), change); !done) {
        document_.refuse(done.error());
    }
}

void PlanPanel::addStep() {
    const std::vector<PlanStep>& plan = document_.scene().shunting.plan;
    const QModelIndexList selected = table->selectionModel()->selectedRows();
    std::size_t row = selected.isEmpty() ? plan.size() : static_cast<std::size_t>(selected.back().row()) + 1;
    if (row > 0 && plan[row - 1].action == Action::Finish) {
        --row; // A step after that would never be done.
    }
    edit(translated("Add step"), [row](const Scene& scene) { return insertPlanStep(scene, row); });
    table->selectRow(static_cast<int>(row));
}

void PlanPanel::removeSteps() {
    std::set<std::size_t> rows;
    for (const QModelIndex& row : table->selectionModel()->selectedRows()) {
        rows.insert(static_cast<std::size_t>(row.row()));
    }
    edit(translated("Remove steps"), [&rows](const Scene& scene) { return removePlanSteps(scene, rows); });
}

} // namespace yardwright
