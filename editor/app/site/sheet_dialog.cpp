#include "editor/app/site/sheet_dialog.h"

#include "core/drawing/sheet/section_sheets.h"
#include "core/io/sheets/sheet_export.h"
#include "core/scene/layers.h"
#include "widgets/canvas/canvas.h"
#include "widgets/canvas/site_painter.h"
#include "widgets/properties/property_panel.h"
#include "widgets/text.h"
#include "widgets/theme/theme.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QScreen>
#include <QTabWidget>
#include <QToolButton>

namespace yardwright {

/// A sheet on a desk, to be zoomed and panned like the plan.
class SheetPreview : public Canvas {
public:
    void display(PlacedRaster page) {
        const bool sameSize = page.size == page_.size;
        page_ = std::move(page);
        sameSize ? update() : refit();
    }

private:
    void paintView(QPainter& painter, const DrawList* /*overlay*/) override {
        painter.fillRect(rect(), colourOf(Ink::Faint, palette(), 0.45));
        if (page_.raster) {
            paintRaster(painter, view(), page_);
        }
    }

    void fitView(PlaneView& view) const override {
        view.fit({-page_.size / 2.0, page_.size / 2.0}, {10.0, 10.0});
        view.scale.setConstant(view.scale.minCoeff());
    }

    PlacedRaster page_;
};

namespace {

template <typename Owner>
PropertySheet formOf(Owner& owner) {
    PropertySheet sheet;
    for (const Field<Owner>& field : fieldsOf<Owner>()) {
        sheet.properties.push_back(propertyOf(owner, field.info.key));
    }
    return sheet;
}

} // namespace

SheetDialog::SheetDialog(Scene scene, SheetOptions options, const QString& usualTitle, QWidget* parent)
    : QDialog(parent), scene_(std::move(scene)), options_(std::move(options)), usualTitle_(usualTitle.toStdString()),
      tracks_(new QListWidget), preview_(new SheetPreview), back_(new QToolButton), on_(new QToolButton),
      status_(new QLabel) {
    setWindowTitle(tr("Export sheets"));
    preview_->setAccessibleName(tr("Preview"));
    preview_->setToolTip(tr("The wheel zooms, and the middle button or Space pans"));
    preview_->setMinimumSize(360, 260);
    status_->setObjectName("status");
    status_->setTextFormat(Qt::PlainText);
    status_->setWordWrap(true);
    const auto addTurner = [this](QToolButton* button, Qt::ArrowType arrow, const QString& name) {
        button->setArrowType(arrow);
        button->setAccessibleName(name);
        button->setToolTip(name);
        connect(button, &QToolButton::clicked, this, [this, arrow] {
            index_ = arrow == Qt::RightArrow ? index_ + 1 : std::max<std::size_t>(index_, 1) - 1;
            redraw();
        });
    };
    addTurner(back_, Qt::LeftArrow, tr("Previous sheet"));
    addTurner(on_, Qt::RightArrow, tr("Next sheet"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    export_ = buttons->button(QDialogButtonBox::Ok);
    export_->setText(tr("Export…"));
    connect(buttons, &QDialogButtonBox::accepted, this, [this] {
        preview_->setFocus(); // Enters a value that is still being typed.
        accept();
    });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&job_, &BackgroundJob::failed, this, [this](const Error& error) { showProblem(toQString(error.cause)); });

    auto* foot = new QHBoxLayout;
    foot->addWidget(back_);
    foot->addWidget(on_);
    foot->addWidget(status_, 1);
    foot->addWidget(buttons);
    auto* right = new QVBoxLayout;
    right->addWidget(preview_, 1);
    right->addLayout(foot);
    auto* whole = new QHBoxLayout(this);
    whole->addWidget(makeForms());
    whole->addLayout(right, 1);
    resize(QSize(1280, 740).boundedTo(screen()->availableSize() * 0.92));
    listTracks();
    // A job holds its news back from a dialog that opens after it has started.
    QTimer::singleShot(0, this, &SheetDialog::redraw);
}

QWidget* SheetDialog::makeForms() {
    const auto panelOf = [this](auto& owner) {
        auto* panel = new PropertyPanel;
        panel->display(formOf(owner));
        connect(panel, &PropertyPanel::entered, this, &SheetDialog::redraw);
        return panel;
    };
    auto* sheets = new QWidget;
    sheets->setAutoFillBackground(true);
    auto* column = new QVBoxLayout(sheets);
    column->setContentsMargins(0, 0, 0, 0);
    PropertyPanel* options = panelOf(options_);
    options->setFixedHeight(options->widget()->sizeHint().height() + 2 * fontMetrics().height());
    column->addWidget(options);
    auto* label = new QLabel(tr("&Long sections of"));
    label->setBuddy(tracks_);
    label->setIndent(8);
    column->addWidget(label);
    column->addWidget(tracks_, 1);
    auto* tabs = new QTabWidget;
    tabs->addTab(sheets, tr("&Sheets"));
    tabs->addTab(panelOf(scene_.titleBlock), tr("&Title block"));
    tabs->setFixedWidth(22 * fontMetrics().height());
    return tabs;
}

void SheetDialog::listTracks() {
    const Scene shown = withoutHidden(scene_);
    std::erase_if(options_.tracks, [&shown](const std::string& name) { return !trackNamed(shown, name); });
    const std::vector<Id> chosen = sheet::sectionedTracks(shown, options_).value_or(std::vector<Id>());
    tracks_->setAccessibleName(tr("Long sections"));
    for (const auto& track : shown.tracks) {
        auto* row = new QListWidgetItem(toQString(track->name), tracks_);
        row->setCheckState(std::ranges::count(chosen, track->id) > 0 ? Qt::Checked : Qt::Unchecked);
    }
    connect(tracks_, &QListWidget::itemChanged, this, &SheetDialog::takeTracks);
}

void SheetDialog::takeTracks() {
    options_.tracks.clear();
    for (int row = 0; row < tracks_->count(); ++row) {
        if (tracks_->item(row)->checkState() == Qt::Checked) {
            options_.tracks.push_back(tracks_->item(row)->text().toStdString());
        }
    }
    redraw();
}

void SheetDialog::redraw() {
    tracks_->setEnabled(options_.content != SheetContent::Plan);
    bool anyTicked = false;
    for (int row = 0; row < tracks_->count(); ++row) {
        anyTicked = anyTicked || tracks_->item(row)->checkState() == Qt::Checked;
    }
    if (!anyTicked && tracks_->isEnabled() && tracks_->count() > 0) {
        job_.cancel();
        showProblem(tr("Tick a track for the long sections, or choose only the plan."));
        return;
    }
    Scene scene = scene_;
    scene.titleBlock.title = scene.titleBlock.title.empty() ? usualTitle_ : scene.titleBlock.title;
    job_.start([this, scene, options = options_, wanted = index_](const Progress& progress, const auto& /*post*/) {
        return previewSheet(scene, options, wanted, progress).map([this](const PreviewedSheet& sheet) {
            return BackgroundJob::News([this, sheet] { display(sheet); });
        });
    });
}

void SheetDialog::display(const PreviewedSheet& sheet) {
    showProblem({});
    index_ = sheet.index;
    preview_->display(sheet.page);
    back_->setEnabled(index_ > 0);
    on_->setEnabled(index_ + 1 < sheet.count);
    status_->setText(tr("Sheet %1 of %2, on %3: %4")
                         .arg(index_ + 1)
                         .arg(sheet.count)
                         .arg(toQString(sheet.paper), toQString(sheet.title)));
}

bool SheetDialog::isCurrent() const {
    return !job_.isRunning() && !status_->text().isEmpty();
}

void SheetDialog::showProblem(const QString& problem) {
    setInk(*status_, problem.isEmpty() ? Ink::Text : Ink::Error);
    status_->setText(problem.left(1).toUpper() + problem.mid(1));
    export_->setEnabled(problem.isEmpty());
    if (!problem.isEmpty()) {
        preview_->display({});
        back_->setEnabled(false);
        on_->setEnabled(false);
    }
}

} // namespace yardwright
