#include "editor/app/mesh_dialog.h"

#include "core/io/mesh_file.h"
#include "core/scene/mesh_words.h"
#include "widgets/panels/mesh_picture.h"
#include "widgets/text.h"

#include <QPushButton>

#include <span>

namespace yardwright {
namespace {

constexpr int pictureSide = 220;

void fill(QComboBox& box, std::string_view key) {
    const FieldInfo& field = fieldOf<MeshAsset>(key).info;
    box.setAccessibleName(toQString(field.label));
    box.setToolTip(toQString(field.help));
    for (const Choice& choice : field.choices) {
        box.addItem(toQString(choice.label));
    }
}

QString linesOf(const std::vector<Error>& faults) {
    constexpr std::size_t most = 4;
    QStringList lines;
    for (Error fault : std::span(faults).first(std::min(most, faults.size()))) {
        fault.file = std::filesystem::path(fault.file).filename();
        lines << toQString(describe(fault));
    }
    if (faults.size() > most) {
        lines << MeshDialog::tr("and %1 more").arg(faults.size() - most);
    }
    return lines.join('\n');
}

} // namespace

bool mayNeedEncoding(const Result<LoadedMesh>& loaded) {
    return std::ranges::any_of(loaded ? loaded->warnings : std::vector{loaded.error()},
                               [](const Error& fault) { return mayNeedEncoding(fault); });
}

MeshDialog::MeshDialog(const QString& fileName, Result<LoadedMesh> loaded, Reader reader, QWidget* parent)
    : QDialog(parent), loaded_(std::move(loaded)), reader_(std::move(reader)) {
    setWindowTitle(tr("Import %1").arg(fileName));
    fill(*unit_, "unit");
    fill(*up_, "up");
    encoding_->setAccessibleName(tr("Encoding"));
    encoding_->setEditable(true);
    encoding_->addItems({"UTF-8", "UTF-16", "Shift_JIS", "windows-1252", "windows-1251", "GB18030", "EUC-KR"});
    size_->setAccessibleName(tr("Size"));
    picture_->setFixedSize(pictureSide, pictureSide);
    picture_->setBackgroundRole(QPalette::Base);
    picture_->setAutoFillBackground(true);
    picture_->setFrameShape(QFrame::StyledPanel);
    for (QLabel* label : {contents_, faults_}) {
        label->setTextFormat(Qt::PlainText);
        label->setWordWrap(true);
    }
    size_->setMinimumWidth(fontMetrics().averageCharWidth() * 32);
    buttons_->button(QDialogButtonBox::Ok)->setText(tr("Import"));

    form_->addRow(tr("Holds"), contents_);
    form_->addRow(tr("&Unit"), unit_);
    form_->addRow(tr("Up &axis"), up_);
    form_->addRow(tr("Size"), size_);
    form_->addRow(tr("&Encoding"), encoding_);
    form_->setRowVisible(encoding_, mayNeedEncoding(loaded_));
    auto* layout = new QGridLayout(this);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->setSpacing(12);
    layout->addWidget(picture_, 0, 0);
    layout->addLayout(form_, 0, 1);
    layout->addWidget(faults_, 1, 0, 1, 2);
    layout->addWidget(buttons_, 2, 0, 1, 2);

    showLoaded();
    for (QComboBox* box : {unit_, up_}) {
        connect(box, &QComboBox::activated, this, [this] {
            frameChosen_ = true;
            showChoices();
        });
    }
    connect(encoding_, &QComboBox::activated, this, &MeshDialog::readAgain);
    connect(buttons_, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void MeshDialog::keepFrameOf(const MeshAsset& mesh) {
    frameChosen_ = true;
    unit_->setCurrentIndex(static_cast<int>(mesh.unit));
    up_->setCurrentIndex(static_cast<int>(mesh.up));
    form_->setRowVisible(unit_, false);
    form_->setRowVisible(up_, false);
    showChoices();
}

void MeshDialog::readAgain() {
    if (auto loaded = reader_(encoding_->currentIndex() == 0 ? "" : encoding_->currentText().trimmed().toStdString())) {
        loaded_ = std::move(*loaded);
        showLoaded();
    }
}

void MeshDialog::showLoaded() {
    buttons_->button(QDialogButtonBox::Ok)->setEnabled(loaded_.has_value());
    faults_->setText(linesOf(loaded_ ? loaded_->warnings : std::vector{loaded_.error()}));
    faults_->setVisible(!faults_->text().isEmpty());
    contents_->setText(loaded_ ? toQString(contentsOf(*loaded_->mesh.model)) : tr("Nothing that can be read yet"));
    if (loaded_ && !frameChosen_) {
        unit_->setCurrentIndex(static_cast<int>(loaded_->mesh.unit));
        up_->setCurrentIndex(static_cast<int>(loaded_->mesh.up));
    }
    showChoices();
}

void MeshDialog::showChoices() {
    if (!loaded_) {
        size_->clear();
        picture_->clear();
        return;
    }
    MeshAsset& mesh = loaded_->mesh;
    mesh.unit = static_cast<MeshUnit>(unit_->currentIndex());
    mesh.up = static_cast<UpAxis>(up_->currentIndex());
    size_->setText(toQString(sizeOf(mesh)));
    picture_->setPixmap(meshPicture(mesh, picture_->contentsRect().size(), devicePixelRatioF()));
}

} // namespace yardwright
