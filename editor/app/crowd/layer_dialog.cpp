#include "editor/app/crowd/layer_dialog.h"

#include "widgets/text.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

namespace yardwright {

LayerDialog::LayerDialog(const QString& fileName, const std::vector<DrawingLayer>& layers, QWidget* parent)
    : QDialog(parent), unit_(new QComboBox) {
    setWindowTitle(tr("Import %1").arg(fileName));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("Import"));
    const auto offerImport = [this, buttons] {
        buttons->button(QDialogButtonBox::Ok)->setEnabled(std::ranges::any_of(roles_, [](const auto& entry) {
            return static_cast<LayerRole>(entry.second->currentIndex()) != LayerRole::Ignore;
        }));
    };
    auto* list = new QTreeWidget;
    list->setAccessibleName(tr("Layers"));
    list->setRootIsDecorated(false);
    list->setSelectionMode(QAbstractItemView::NoSelection);
    list->setHeaderLabels({tr("Layer"), tr("Outlines"), tr("Open lines"), tr("Becomes")});
    list->header()->setStretchLastSection(false);
    list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    for (const DrawingLayer& layer : layers) {
        auto* role = roles_[layer.name] = new QComboBox;
        role->setAccessibleName(toQString(layer.name));
        for (const Choice& choice : layerRoleChoices()) {
            role->addItem(toQString(choice.label));
        }
        role->setCurrentIndex(static_cast<int>(layer.role));
        connect(role, &QComboBox::currentIndexChanged, this, offerImport);
        list->setItemWidget(new QTreeWidgetItem(list, {toQString(layer.name), QString::number(layer.outlines),
                                                       QString::number(layer.lines)}),
                            3, role);
    }
    unit_->setAccessibleName(tr("Unit"));
    unit_->addItem(tr("As the file says"));
    for (const Choice& choice : fieldOf<MeshAsset>("unit").info.choices) {
        unit_->addItem(toQString(choice.label));
    }
    auto* form = new QFormLayout(this);
    form->addRow(new QLabel(tr("Choose what each layer becomes. Outlines that are not quite closed are closed.")));
    form->addRow(list);
    form->addRow(tr("&Unit"), unit_);
    form->addRow(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    offerImport();
    resize(560, 400);
}

ImportOptions LayerDialog::options() const {
    ImportOptions options;
    for (const auto& [layer, role] : roles_) {
        options.layers[layer] = static_cast<LayerRole>(role->currentIndex());
    }
    if (unit_->currentIndex() > 0) {
        options.unit = static_cast<MeshUnit>(unit_->currentIndex() - 1);
    }
    return options;
}

} // namespace yardwright
