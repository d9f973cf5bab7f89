#include "editor/app/spheres/sphere_export_dialog.h"

#include "widgets/text.h"
#include "widgets/theme/theme.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>

namespace yardwright {

SphereExportDialog::SphereExportDialog(const MeshAsset& mesh, const FitSurvey& survey, std::size_t level,
                                       QWidget* parent)
    : QDialog(parent), metresPerUnit_(metresPer(mesh.unit)), levels_(survey.levels()),
      firstWithGaps_(survey.levelWithGaps(0).value_or(levels_.size())), form_(new QFormLayout(this)),
      format_(new QComboBox), level_(new QComboBox), frame_(new QComboBox), link_(new QLineEdit(toQString(mesh.name))),
      warning_(new QLabel) {
    const SphereFit& fit = *survey.fit();
    setWindowTitle(tr("Export %1").arg(toQString(fit.name)));
    for (const SphereFormat& each : sphereFormats()) {
        format_->addItem(toQString(each.title + " (" + each.extensions.front() + ")"), toQString(each.name));
    }
    format_->setCurrentIndex(std::max(0, format_->findData(QSettings().value("spheres/format"))));
    for (const SphereLevel& each : fit.tree.levels) {
        level_->addItem(level_->count() == 0 ? tr("0: the root")
                                             : tr("%1: %2 spheres").arg(level_->count()).arg(each.size()));
    }
    level_->setCurrentIndex(static_cast<int>(level));
    frame_->addItems({tr("The mesh's own origin"), tr("The middle of its box, as in the Trinity toolkit")});
    format_->setMinimumWidth(frame_->sizeHint().width());
    warning_->setWordWrap(true);
    setInk(*warning_, Ink::Error);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    accept_ = buttons->button(QDialogButtonBox::Ok);

    form_->setSizeConstraint(QLayout::SetFixedSize);
    for (const auto& [name, label, control] :
         std::initializer_list<std::tuple<const char*, QString, QWidget*>>{{"format", tr("&Format"), format_},
                                                                           {"level", tr("&Level"), level_},
                                                                           {"frame", tr("Centres f&rom"), frame_},
                                                                           {"link", tr("Link &name"), link_}}) {
        control->setObjectName(name);
        form_->addRow(label, control);
    }
    form_->addRow(warning_);
    form_->addRow(buttons);
    showChoices();
    connect(format_, &QComboBox::currentIndexChanged, this, &SphereExportDialog::showChoices);
    connect(level_, &QComboBox::currentIndexChanged, this, &SphereExportDialog::showChoices);
    connect(link_, &QLineEdit::textChanged, this, &SphereExportDialog::showChoices);
    connect(buttons, &QDialogButtonBox::accepted, this, [this] {
        QSettings().setValue("spheres/format", format_->currentData());
        accept();
    });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

const SphereFormat& SphereExportDialog::format() const {
    return sphereFormats().at(static_cast<std::size_t>(format_->currentIndex()));
}

SphereExport SphereExportDialog::options() const {
    return {.format = format().name,
            .level = format().oneLevel ? std::optional(static_cast<std::size_t>(level_->currentIndex())) : std::nullopt,
            .frame = format().name == "sph" ? static_cast<SphFrame>(frame_->currentIndex()) : SphFrame::Mesh,
            .metresPerUnit = metresPerUnit_,
            .link = link_->text().trimmed().toStdString()};
}

QString SphereExportDialog::floorWarning() const {
    const std::optional<std::size_t> only = options().level;
    for (std::size_t level = 0; level < levels_.size(); ++level) {
        if (only.value_or(level) == level && levels_[level].cover->belowFloor > 0) {
            return tr("Level %1 reaches below the floor, so it would collide with it.").arg(level);
        }
    }
    return {};
}

void SphereExportDialog::showChoices() {
    const bool namesLink = format().forRobots;
    form_->setRowVisible(level_, format().oneLevel);
    form_->setRowVisible(frame_, format().name == "sph");
    form_->setRowVisible(link_, namesLink);
    const std::size_t deepest = options().level.value_or(static_cast<std::size_t>(level_->count() - 1));
    const bool leaks = deepest >= firstWithGaps_;
    QStringList warnings{floorWarning()};
    if (leaks) {
        warnings.prepend(tr("Level %1 has gaps, so a collision there could be missed. Close the gaps first to be safe.")
                             .arg(options().level.value_or(firstWithGaps_)));
    }
    warning_->setText(warnings.join('\n').trimmed());
    form_->setRowVisible(warning_, !warning_->text().isEmpty());
    accept_->setText(leaks ? tr("Export with gaps…") : tr("Export…"));
    accept_->setEnabled(!namesLink || !options().link.empty());
}

} // namespace yardwright
