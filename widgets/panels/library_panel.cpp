#include "widgets/panels/library_panel.h"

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
    : QWidget(parent), types_(std::move(types)), list_(new QListWidget), count_(new QSpinBox) {
    list_->setAccessibleName(tr("Vehicles"));
    list_->setFrameShape(QFrame::NoFrame);
    list_->setIconSize({72, 24});
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const VehicleType& type : types_) {
        auto* item = new QListWidgetItem(toQString(type.name), list_);
        item->setToolTip(
            asRichText(tr("%1, %2 long.\nDrag it onto a track.")
                           .arg(toQString(type.description), toQString(formatQuantity(type.length, Unit::Metres)))));
    }
    takePalette();
    list_->setCurrentRow(0);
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
    connect(list_, &QListWidget::currentRowChanged, this, &LibraryPanel::choiceChanged);
    connect(list_, &QListWidget::itemActivated, this, &LibraryPanel::clicked);
    connect(count_, &QSpinBox::valueChanged, this, &LibraryPanel::choiceChanged);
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
    for (int row = 0; row < list_->count(); ++row) {
        const QPixmap picture = vehicleIcon(types_.at(static_cast<std::size_t>(row)), list_->iconSize(), palette());
        QIcon icon(picture);
        icon.addPixmap(picture, QIcon::Selected);
        list_->item(row)->setIcon(icon);
    }
}

const VehicleType& LibraryPanel::type() const {
    return types_.at(static_cast<std::size_t>(std::max(list_->currentRow(), 0)));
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
