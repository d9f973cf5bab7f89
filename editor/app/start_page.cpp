#include "editor/app/start_page.h"

#include "editor/app/manual_window.h"
#include "widgets/theme/icons.h"

#include <QCommandLinkButton>
#include <QFileInfo>
#include <QLabel>
#include <QMenu>
#include <QVBoxLayout>

namespace yardwright {
namespace {

constexpr int columnWidth = 330;

QLabel* labelOf(const QString& text, double size, QPalette::ColorRole role) {
    auto* label = new QLabel(text);
    QFont font = label->font();
    font.setPointSizeF(font.pointSizeF() * size);
    label->setFont(font);
    label->setForegroundRole(role);
    return label;
}

} // namespace

StartPage::StartPage(FileCommands& files, QWidget* parent) : QWidget(parent) {
    QVBoxLayout* start = column(tr("Start"));
    addChoice(start, "new", tr("New yard"), tr("Begin with empty ground"), [&files] { files.startNew(); });
    addChoice(start, "sphere-fit", tr("Fit spheres"), tr("Collision spheres for a mesh"),
              [this] { emit spheresChosen(); });
    addChoice(start, "group", tr("New station"), tr("Draw it, and run a crowd"), [this] { emit crowdChosen(); });
    addChoice(start, "open", tr("Open…"), tr("A saved .yard scene"), [&files] { files.chooseAndOpen(); });
    addChoice(start, "import", tr("Import…"), tr("LandXML, a mesh or a floor plan"),
              [&files] { files.chooseAndImport(); });
    addChoice(start, "callout", tr("Tutorials"), tr("Five minutes for each job"),
              [this] { ManualWindow::showPage(*window(), "tutorials/README.md"); });

    QVBoxLayout* examples = column(tr("Examples"));
    for (const Resource& example : FileCommands::examples()) {
        const auto isOf = [&example](std::string_view word) {
            return example.path.find(word) != std::string_view::npos;
        };
        addChoice(examples,
                  isOf("platform")    ? "train"
                  : isOf("tarpaulin") ? "cloth"
                  : isOf("shunting")  ? "drive"
                                      : "hump",
                  FileCommands::titleOf(example),
                  isOf("sorting-hump") ? tr("Drag its crest, and watch")
                  : isOf("tarpaulin")  ? tr("Pull it about; F5 gives it a ride")
                  : isOf("shunting")   ? tr("F5 replays its plan; G drives")
                                       : tr("Opens a copy to explore"),
                  [&files, example] { files.openExample(example); });
    }

    auto* cases = new QMenu(this);
    for (const Resource& example : FileCommands::examples("examples/verification")) {
        cases->addAction(FileCommands::titleOf(example), this, [&files, example] { files.openExample(example); });
    }
    QPushButton* verification =
        addChoice(examples, "proven", tr("Crowd verification"), tr("The RiMEA and IMO cases"), [] {});
    verification->setMenu(cases);
    verification->setEnabled(!cases->isEmpty());

    QVBoxLayout* recent = column(tr("Recent"));
    constexpr int mostShown = 5;
    for (const QString& path : FileCommands::recentFiles().mid(0, mostShown)) {
        addChoice(recent, "track", QFileInfo(path).fileName(), QFileInfo(path).path(),
                  [&files, path] { files.open(path); });
    }
    if (FileCommands::recentFiles().isEmpty()) {
        recent->addWidget(
            labelOf(tr("Files that you open or save will be listed here."), 1.0, QPalette::PlaceholderText));
    }

    auto* logo = new QLabel;
    logo->setPixmap(iconNamed("yardwright").pixmap(64, 64));
    auto* page = new QGridLayout(this);
    auto* heading = new QGridLayout;
    heading->setHorizontalSpacing(16);
    heading->setVerticalSpacing(0);
    heading->setColumnStretch(1, 1);
    heading->addWidget(logo, 0, 0, 2, 1);
    heading->addWidget(labelOf(tr("Yardwright"), 2.6, QPalette::WindowText), 0, 1);
    heading->addWidget(
        labelOf(tr("Lay out railway yards, fit collision spheres to meshes, and run crowds through stations."), 1.15,
                QPalette::PlaceholderText),
        1, 1);
    page->setSpacing(28);
    page->addLayout(heading, 1, 1, 1, 3);
    int place = 1;
    for (QVBoxLayout* each : {start, examples, recent}) {
        each->addStretch();
        page->setColumnMinimumWidth(place, columnWidth - 60);
        page->addLayout(each, 2, place++);
    }
    page->addWidget(labelOf(tr("You can also drop a file on this window."), 1.0, QPalette::PlaceholderText), 3, 1, 1,
                    3);
    page->setColumnStretch(0, 1);
    page->setColumnStretch(4, 1);
    page->setRowStretch(0, 2);
    page->setRowStretch(4, 3);
}

QVBoxLayout* StartPage::column(const QString& heading) {
    auto* layout = new QVBoxLayout;
    layout->setSpacing(6);
    layout->addWidget(labelOf(heading, 1.35, QPalette::WindowText));
    return layout;
}

QPushButton* StartPage::addChoice(QVBoxLayout* column, const QString& icon, const QString& text, const QString& note,
                                  const std::function<void()>& run) {
    const auto fitted = [this](QString words) {
        return fontMetrics().elidedText(words.replace('&', "&&"), Qt::ElideMiddle, columnWidth - 110);
    };
    auto* button = new QCommandLinkButton(fitted(text), fitted(note));
    button->setIcon(iconNamed(icon));
    button->setMaximumWidth(columnWidth);
    connect(button, &QCommandLinkButton::clicked, this, run);
    column->addWidget(button);
    return button;
}

} // namespace yardwright
