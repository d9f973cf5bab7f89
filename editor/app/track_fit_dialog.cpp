#include "editor/app/track_fit_dialog.h"

#include "core/scene/edits/fitting.h"
#include "editor/app/job.h"
#include "widgets/text.h"

#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QHBoxLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>

namespace yardwright {
namespace {

class TrackFitDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(TrackFitDialog)

public:
    TrackFitDialog(Document& document, std::set<Id> tracks, bool selected, QWidget* window)
        : QDialog(window), document_(document), tracks_(std::move(tracks)) {
        setWindowTitle(tr("Fit straights and arcs"));
        tolerance_->setObjectName("tolerance");
        tolerance_->setAccessibleName(tr("Tolerance"));
        tolerance_->setRange(fitToleranceRange.least, fitToleranceRange.most);
        tolerance_->setSingleStep(0.1);
        tolerance_->setValue(usualFitTolerance);
        tolerance_->setSuffix(tr(" m"));
        tolerance_->setToolTip(tr("How far the fitted track may lie from the traced line"));
        auto* preview = new QPushButton(tr("&Preview"));
        preview->setAutoDefault(false);
        auto* row = new QHBoxLayout;
        row->addWidget(tolerance_, 1);
        row->addWidget(preview);
        summary_->setObjectName("summary");
        summary_->setTextFormat(Qt::PlainText);
        summary_->setWordWrap(true);
        unfitted_->setReadOnly(true);
        unfitted_->setAccessibleName(tr("Tracks that stay traced"));
        unfitted_->hide();
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        buttons->button(QDialogButtonBox::Ok)->setText(tr("Fit"));

        auto* form = new QFormLayout(this);
        form->addRow(tr("Tracks"), new QLabel(selected ? tr("%1 selected").arg(tracks_.size())
                                                       : tr("All %1 that are traced").arg(tracks_.size())));
        form->addRow(tr("Tolerance"), row);
        form->addRow(summary_);
        form->addRow(unfitted_);
        form->addRow(buttons);
        setMinimumWidth(440);
        connect(preview, &QPushButton::clicked, this, [this] { refresh(); });
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(buttons, &QDialogButtonBox::accepted, this, [this] {
            if (refresh()) {
                accept();
            }
        });
        // A tool ends any preview when the mouse leaves its view, as it does when this opens.
        const auto showAgain = [this] {
            if (fit_ && isVisible()) {
                document_.preview(fit_->scene);
            }
        };
        connect(&document.model(), &SceneModel::sceneChanged, this, showAgain, Qt::QueuedConnection);
        tolerance_->setFocus();
        tolerance_->selectAll();
    }

    /// Fits with the tolerance as it stands, unless that has been done. False if that leaves nothing to keep.
    bool refresh() {
        tolerance_->interpretText();
        if (const double tolerance = tolerance_->value(); !fit_ || tolerance != fittedWith_) {
            const std::optional<Result<TrackFit>> result =
                runJob<TrackFit>(isVisible() ? this : parentWidget(), tr("Fitting straights and arcs…"),
                                 [this, tolerance, scene = document_.scene()](const Progress& progress) {
                                     return fitTracks(scene, tracks_, tolerance, progress);
                                 });
            fit_ = result && *result ? std::optional(**result) : std::nullopt;
            fittedWith_ = tolerance;
            display(!result ? tr("Cancelled.") : toQString(fit_ ? summaryOf(*fit_) : result->error().cause));
        }
        return fit_ && !fit_->fitted.empty();
    }

    [[nodiscard]] const std::optional<TrackFit>& fit() const { return fit_; }

private:
    void display(const QString& summary) {
        QStringList causes;
        for (const Error& warning : fit_ ? warningsOf(*fit_) : std::vector<Error>()) {
            causes << toQString(warning.cause);
        }
        summary_->setText(summary);
        unfitted_->setPlainText(causes.join('\n'));
        unfitted_->setVisible(!causes.isEmpty());
        document_.preview(fit_ ? std::optional(fit_->scene) : std::nullopt);
    }

    Document& document_;
    std::set<Id> tracks_;
    std::optional<TrackFit> fit_;
    double fittedWith_ = 0.0;
    QDoubleSpinBox* tolerance_ = new QDoubleSpinBox;
    QLabel* summary_ = new QLabel;
    QPlainTextEdit* unfitted_ = new QPlainTextEdit;
};

} // namespace

bool canFitTracks(const Scene& scene) {
    return std::ranges::any_of(scene.tracks, [](const auto& track) { return track->traced; });
}

void askToFitTracks(Document& document, QWidget* window) {
    const std::vector<Id> selected = selectedIn(document.scene().tracks, document.selection());
    std::set<Id> tracks = tracedTracksOf(document.scene());
    Selection wholes;
    if (!selected.empty()) {
        std::erase_if(tracks, [&selected](Id track) { return std::ranges::count(selected, track) == 0; });
        // Corners get new numbers.
        std::ranges::transform(selected, std::back_inserter(wholes), [](Id track) { return Pick{track}; });
    }
    if (tracks.empty()) {
        document.refuse(
            {translated("None of the selected tracks is traced: select one that is, or nothing to fit them all")});
        return;
    }
    TrackFitDialog dialog(document, std::move(tracks), !selected.empty(), window);
    dialog.refresh();
    if (dialog.exec() == QDialog::Accepted && dialog.fit()) {
        document.commit(translated("Fit straights and arcs"), dialog.fit()->scene, std::move(wholes));
    } else {
        document.preview(std::nullopt);
    }
}

} // namespace yardwright
