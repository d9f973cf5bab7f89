#include "editor/app/yard/catalogue_dialog.h"

#include "widgets/keyboard/focus_order.h"
#include "widgets/properties/property_panel.h"
#include "widgets/text.h"
#include "widgets/theme/icons.h"
#include "widgets/theme/theme.h"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace yardwright {
namespace {

/// A type from a file takes the place of the user's own of that name.
template <typename Type>
void merge(std::vector<Type>& own, const std::vector<Type>& added) {
    for (const Type& type : added) {
        const auto same = std::ranges::find(own, type.name, &Type::name);
        (same == own.end() ? own.emplace_back() : *same) = type;
    }
}

} // namespace

template <typename Act>
void CatalogueDialog::withCurrent(Act act) {
    const auto row = static_cast<std::size_t>(std::max(list_->currentRow(), 0));
    const std::size_t turnouts = turnoutCatalogue().size() + own_.turnouts.size();
    row < turnouts ? act(turnoutCatalogue(), own_.turnouts, row)
                   : act(vehicleCatalogue(), own_.vehicles, row - turnouts);
}

CatalogueDialog::CatalogueDialog(Catalogue own, FileCommands& files, QWidget* parent)
    : QDialog(parent), own_(std::move(own)), files_(files), list_(new QListWidget), properties_(new PropertyPanel),
      problem_(new QLabel) {
    setWindowTitle(tr("Catalogue"));
    list_->setAccessibleName(tr("Types"));
    problem_->setTextFormat(Qt::PlainText);
    problem_->setWordWrap(true);
    QPalette alarm;
    alarm.setColor(QPalette::WindowText, colourOf(Ink::Error, palette()));
    problem_->setPalette(alarm);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    const auto add = [&](const QString& text, const std::function<void()>& act) {
        QPushButton* button = buttons->addButton(text, QDialogButtonBox::ResetRole);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, act);
        return button;
    };
    add(tr("Copy"), [this] { copyCurrent(); });
    remove_ = add(tr("Remove"), [this] {
        withCurrent([](const auto& builtIn, auto& mine, std::size_t index) {
            mine.erase(mine.begin() + static_cast<std::ptrdiff_t>(index - builtIn.size()));
        });
        list({});
    });
    add(tr("Add from a file…"), [this] { addFromFile(); });
    add(tr("Save as a file…"), [this] { saveCopy(); });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(list_, &QListWidget::currentRowChanged, this, &CatalogueDialog::showCurrent);
    connect(properties_, &PropertyPanel::entered, this, &CatalogueDialog::showCurrent);
    auto* layout = new QGridLayout(this);
    layout->addWidget(list_, 0, 0);
    layout->addWidget(properties_, 0, 1);
    layout->addWidget(problem_, 1, 0, 1, 2);
    layout->addWidget(buttons, 2, 0, 1, 2);
    layout->setColumnStretch(0, 2);
    layout->setColumnStretch(1, 3);
    resize(46 * fontMetrics().height(), 30 * fontMetrics().height());
    list({});
}

// Qt would put the rows of Properties, which are made later, after the buttons.
bool CatalogueDialog::focusNextPrevChild(bool next) {
    return focusNextControl(*this, next);
}

void CatalogueDialog::list(const std::string& current) {
    {
        const QSignalBlocker unchanged(list_);
        list_->clear();
        const auto add = [&](const auto& types, const QString& icon, bool own) {
            for (const auto& type : types) {
                auto* item = new QListWidgetItem(iconNamed(icon), toQString(type.name), list_);
                QFont font = item->font();
                font.setBold(own);
                item->setFont(font);
                if (type.name == current || list_->count() == 1) {
                    list_->setCurrentItem(item);
                }
            }
        };
        add(turnoutCatalogue(), "turnout", false);
        add(own_.turnouts, "turnout", true);
        add(vehicleCatalogue(), "vehicle", false);
        add(own_.vehicles, "vehicle", true);
    }
    showCurrent();
}

void CatalogueDialog::showCurrent() {
    withCurrent([this]<typename Type>(const std::vector<Type>& builtIn, std::vector<Type>& mine, std::size_t index) {
        const bool own = index >= builtIn.size();
        PropertySheet sheet{own ? translated("Your own type") : translated("Built in: edit a copy")};
        for (const Field<Type>& field : fieldsOf<Type>()) {
            sheet.properties.push_back(own ? propertyOf(mine[index - builtIn.size()], field.info.key)
                                           : Property{field.info, field.get(builtIn[index])});
            // A turnout that is as laid has no shape to lay.
            std::erase_if(sheet.properties.back().info.choices,
                          [](const Choice& each) { return each.key == "as-laid"; });
        }
        if constexpr (std::is_same_v<Type, VehicleType>) {
            if ((own ? mine[index - builtIn.size()] : builtIn[index]).body != BodyStyle::Locomotive) {
                std::erase_if(sheet.properties, [](const Property& row) {
                    return row.info.key == "power" || row.info.key == "tractive_effort" || row.info.key == "notches";
                });
            }
        }
        list_->currentItem()->setText(toQString(std::get<std::string>(sheet.properties.front().value)));
        properties_->display(std::move(sheet));
        remove_->setEnabled(own);
    });
    const Result<void> valid = validate(own_);
    problem_->setText(valid ? QString() : tr("Not yet usable: %1").arg(toQString(valid.error().cause)));
}

void CatalogueDialog::copyCurrent() {
    std::string name;
    withCurrent([&name]<typename Type>(const std::vector<Type>& builtIn, std::vector<Type>& mine, std::size_t index) {
        Type copy = index < builtIn.size() ? builtIn[index] : mine[index - builtIn.size()];
        copy.source = translated("Copied from {}", copy.name);
        do {
            copy.name = translated("{} copy", copy.name);
        } while (std::ranges::count(mine, copy.name, &Type::name) > 0);
        name = copy.name;
        mine.push_back(std::move(copy));
    });
    list(name);
}

void CatalogueDialog::addFromFile() {
    const QString path = files_.askToOpen(tr("Add types"), tr("Catalogues (*.json);;All files (*)"));
    const Result<Catalogue> read = path.isEmpty() ? Catalogue{} : readCatalogue(pathOf(path));
    if (!read) {
        files_.complain(tr("The catalogue could not be read."), read.error());
        return;
    }
    merge(own_.turnouts, read->turnouts);
    merge(own_.vehicles, read->vehicles);
    list({});
}

void CatalogueDialog::saveCopy() {
    const QString path = files_.askToSave(tr("Save your types"), tr("Catalogues (*.json)"), ".json", "catalogue");
    if (const Result<void> saved = path.isEmpty() ? Result<void>() : writeCatalogue(own_, pathOf(path)); !saved) {
        files_.complain(tr("The catalogue could not be saved."), saved.error());
    }
}

void CatalogueDialog::accept() {
    if (validate(own_)) {
        QDialog::accept();
    }
}

} // namespace yardwright
