#include "widgets/panels/library_panel.h"

#include "core/scene/mesh_words.h"
#include "widgets/panels/mesh_picture.h"
#include "widgets/panels/vehicle_icon.h"
#include "widgets/text.h"
#include "widgets/theme/theme.h"

#include <QApplication>
#include <QFormLayout>
#include <QListWidget>
#include <QMouseEvent>
#include <QSpinBox>

namespace yardwright {

LibraryPanel::LibraryPanel(std::vector<VehicleType> types, int mostVehicles, QWidget* parent)
    : QWidget(parent), list_(new QListWidget), count_(new QSpinBox) {
    list_->setAccessibleName(tr("Vehicles"));
    list_->setFrameShape(QFrame::NoFrame);
    list_->setIconSize({72, 24});
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setTypes(std::move(types));
    list_->viewport()->installEventFilter(this);
    count_->setRange(1, mostVehicles);
    count_->setToolTip(tr("How many vehicles to place at once"));

    auto* form = new QFormLayout;
    form->setContentsMargins(8, 4, 6, 0);
    form->addRow(tr("Rake of"), count_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addLayout(form);
    layout->addWidget(list_);
    connect(list_, &QListWidget::currentRowChanged, this, [this](int row) {
        type_ = row >= 0 && row < std::ssize(types_) ? static_cast<std::size_t>(row) : type_;
        emit choiceChanged();
    });
    connect(list_, &QListWidget::itemActivated, this, &LibraryPanel::clicked);
    connect(count_, &QSpinBox::valueChanged, this, &LibraryPanel::choiceChanged);
}

void LibraryPanel::setTypes(std::vector<VehicleType> types) {
    {
        const QSignalBlocker later(list_);
        for (std::size_t i = 0; i < types_.size(); ++i) {
            delete list_->takeItem(0);
        }
        types_ = std::move(types);
        int row = 0;
        for (const VehicleType& type : types_) {
            list_->insertItem(row, toQString(type.name));
            list_->item(row++)->setToolTip(asRichText(tr("%1, %2 long.\nDrag it onto a track.")
                                                          .arg(toQString(translationOf(type.description)),
                                                               toQString(formatQuantity(type.length, Unit::Metres)))));
        }
        takePalette();
        type_ = std::min(type_, types_.size() - 1);
        list_->setCurrentRow(static_cast<int>(type_));
    }
    emit choiceChanged();
}

void LibraryPanel::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        takePalette();
    }
    QWidget::changeEvent(event);
}

void LibraryPanel::takePalette() {
    // A pale selection keeps the coloured icons readable.
    QPalette pale;
    pale.setColor(QPalette::Highlight, colourOf(Ink::Selected, palette(), 0.25));
    pale.setColor(QPalette::HighlightedText, colourOf(Ink::Text, palette()));
    list_->setPalette(pale);
    for (int row = 0; row < std::ssize(types_); ++row) {
        const QPixmap picture = vehicleIcon(types_.at(static_cast<std::size_t>(row)), list_->iconSize(), palette());
        QIcon icon(picture);
        icon.addPixmap(picture, QIcon::Selected);
        list_->item(row)->setIcon(icon);
    }
}

const VehicleType& LibraryPanel::type() const {
    return types_.at(type_);
}

void LibraryPanel::display(const Table<MeshAsset>& meshes) {
    if (meshes == meshes_) {
        return;
    }
    const Id chosen = mesh();
    const Table<MeshAsset> old = std::exchange(meshes_, meshes);
    const QSignalBlocker unchanged(list_);
    std::map<Id, QIcon> icons;
    while (list_->count() > std::ssize(types_)) {
        const std::unique_ptr<QListWidgetItem> item(list_->takeItem(list_->count() - 1));
        icons[static_cast<Id>(item->data(Qt::UserRole).toUInt())] = item->icon();
    }
    for (const auto& mesh : meshes) {
        // A large mesh takes a while to draw.
        const auto before = old.find(mesh->id);
        QIcon& icon = icons[mesh->id];
        if (!before || before->model != mesh->model || before->up != mesh->up) {
            const QPixmap picture = meshPicture(*mesh, list_->iconSize(), devicePixelRatioF());
            icon = QIcon(picture);
            icon.addPixmap(picture, QIcon::Selected);
        }
        auto* item = new QListWidgetItem(icon, toQString(mesh->name), list_);
        item->setData(Qt::UserRole, static_cast<unsigned>(mesh->id));
        item->setToolTip(
            asRichText(mesh->model ? tr("%1.\nDrag it into the yard, or onto a wagon.").arg(toQString(sizeOf(*mesh)))
                                   : tr("Its file is missing.")));
    }
    choose(chosen);
}

Id LibraryPanel::mesh() const {
    return list_->currentItem() == nullptr ? Id::None
                                           : static_cast<Id>(list_->currentItem()->data(Qt::UserRole).toUInt());
}

void LibraryPanel::choose(Id mesh) {
    const auto found = std::ranges::find(meshes_, mesh, [](const auto& each) { return each->id; });
    list_->setCurrentRow(found == meshes_.end() ? static_cast<int>(type_)
                                                : static_cast<int>(std::ssize(types_) + (found - meshes_.begin())));
}

int LibraryPanel::count() const {
    return count_->value();
}

bool LibraryPanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    const auto* mouse = dynamic_cast<QMouseEvent*>(event);
    if (mouse == nullptr) {
        return false;
    }
    const bool down = event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick;
    if (down && mouse->button() == Qt::LeftButton && list_->itemAt(mouse->pos()) != nullptr) {
        pressed_ = mouse->position();
    } else if (event->type() == QEvent::MouseMove && pressed_) {
        if (!dragging_ && (mouse->position() - *pressed_).manhattanLength() > QApplication::startDragDistance()) {
            dragging_ = true;
            QGuiApplication::setOverrideCursor(Qt::ClosedHandCursor);
            emit dragStarted();
        }
        if (dragging_) {
            emit dragged(mouse->globalPosition());
        }
        return true;
    } else if (event->type() == QEvent::MouseButtonRelease && std::exchange(pressed_, std::nullopt)) {
        if (std::exchange(dragging_, false)) {
            QGuiApplication::restoreOverrideCursor();
            emit dropped(mouse->globalPosition());
        } else {
            emit clicked();
        }
    }
    return false;
}

} // namespace yardwright
