#include "editor/app/cloth/levels_dialog.h"

#include "core/drawing/cloth/level_figures.h"
#include "core/io/hump/figure_files.h"
#include "core/io/output_file.h"
#include "core/scene/edits/cloth_edits.h"
#include "editor/app/document.h"
#include "editor/app/file_commands.h"
#include "widgets/charts/chart_view.h"
#include "widgets/hump/figure_view.h"
#include "widgets/panels/state_bar.h"
#include "widgets/text.h"
#include "widgets/theme/icons.h"

#include <QHeaderView>
#include <QHideEvent>
#include <QVBoxLayout>

namespace yardwright {

LevelsDialog::LevelsDialog(Document& document, FileCommands& files, QWidget* parent)
    : QDialog(parent), table(new FigureView), chart(new ChartView), document_(document),
      state_(new StateBar("compare", "compare")), again_(new QAction(iconNamed("refit"), tr("Compare again"), this)),
      save_(new QAction(iconNamed("export"), tr("Save as CSV…"), this)) {
    setWindowTitle(tr("Accuracy against cost"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(state_);
    layout->addWidget(table, 4);
    layout->addWidget(chart, 5);
    table->horizontalHeader()->setStretchLastSection(true);
    resize(32 * fontMetrics().height(), 24 * fontMetrics().height());

    auto* picture = new QAction(tr("Save as PNG…"), chart);
    chart->addAction(picture);
    connect(picture, &QAction::triggered, this, [this, &files] {
        files.exportPicture(tr("Chart as PNG"), [this] { return chart->picture(); }, document_.name() + "-levels");
    });
    connect(save_, &QAction::triggered, this, [this, &files] {
        files.exportWith(tr("Levels as CSV"), ".csv", "-levels",
                         [text = csvOf(table->table())](const std::filesystem::path& path, const Progress&) {
                             return writeFile(path, text);
                         });
    });
    connect(again_, &QAction::triggered, this, [this] { compare(cloth_); });
    connect(table, &FigureView::rowChosen, this,
            [this] { take(static_cast<std::size_t>(table->currentIndex().row())); });
    connect(chart, &ChartView::clicked, this, [this](ChartView::Point point) {
        const double spheres = chart->chart().series.at(point.series).points.at(point.index).x();
        take(static_cast<std::size_t>(
            std::ranges::find(trials_, static_cast<std::size_t>(spheres), &LevelTrial::spheres) - trials_.begin()));
    });
    connect(&job_, &BackgroundJob::progressed, state_, &StateBar::setProgress);
    connect(&job_, &BackgroundJob::failed, this, [this](const Error& error) {
        failure_ = error.cause;
        follow();
    });
    connect(&document, &Document::committed, this, &LevelsDialog::follow);
    connect(&document, &Document::replaced, this, &QWidget::hide);
}

void LevelsDialog::compare(Id cloth) {
    constexpr double seconds = 3.0;
    tried_ = document_.scene();
    cloth_ = cloth;
    trials_.clear();
    failure_.clear();
    job_.start([this, scene = tried_, cloth](const Progress& progress, const auto&) {
        return tryLevels(scene, scene.cloths.at(cloth), seconds, progress)
            .map([this](const std::vector<LevelTrial>& trials) {
                return BackgroundJob::News([this, trials] {
                    trials_ = trials;
                    follow();
                });
            });
    });
    if (!testAttribute(Qt::WA_Moved)) {
        // In a corner, and not over the cloth.
        constexpr int inset = 40;
        move(parentWidget()->window()->geometry().bottomLeft() + QPoint(0, -height() - inset));
    }
    show();
    follow();
}

void LevelsDialog::hideEvent(QHideEvent* event) {
    if (!event->spontaneous()) {
        job_.cancel();
    }
}

bool LevelsDialog::isCurrent() const {
    Scene then = tried_;
    Cloth old = then.cloths.at(cloth_);
    old.level = document_.scene().cloths.at(cloth_).level;
    then.cloths.put(std::move(old));
    return !needsDraping(then, document_.scene(), cloth_);
}

void LevelsDialog::follow() {
    using State = StateBar::State;
    const auto cloth = document_.scene().cloths.find(cloth_);
    if (!cloth || isHidden()) {
        hide();
        return;
    }
    const QString name = toQString(cloth->name);
    if (job_.isRunning()) {
        state_->display(State::Working, tr("Dropping %1 on each level…").arg(name));
    } else if (!failure_.empty()) {
        state_->display(State::Bad, toQString(failure_), {again_});
    } else if (!isCurrent()) {
        state_->display(State::Doubtful, tr("%1 has changed since.").arg(name), {again_});
    } else {
        state_->display(State::Idle, tr("Click a level to lay %1 on it.").arg(name), {save_});
    }
    const int level = std::min(cloth->level, static_cast<int>(trials_.size()) - 1);
    table->display(tableOf(trials_));
    table->selectRow(level);
    chart->display(chartOf(trials_, level), trials_.empty() ? QString() : tr("On no level does it lie on spheres."));
}

void LevelsDialog::take(std::size_t row) {
    if (row >= trials_.size()) {
        return;
    }
    const Result<void> taken =
        document_.apply(translated("Set Tree level"), document_.model().scene(), [&](Scene scene) {
            Cloth cloth = scene.cloths.at(cloth_);
            if (cloth.level != trials_[row].level) {
                cloth.level = trials_[row].level;
                cloth.shape = isCurrent() ? trials_[row].shape : std::vector<Vec3>();
                scene.cloths.put(std::move(cloth));
            }
            return scene;
        });
    if (!taken) {
        document_.refuse(taken.error());
    }
}

} // namespace yardwright
