#include "editor/app/manual_window.h"

#include <QCoreApplication>
#include <QDir>
#include <QMessageBox>
#include <QPushButton>
#include <QScreen>
#include <QVBoxLayout>

namespace yardwright {
namespace {

/// The build folder has a link in the same place as an installation has the pages.
QString fileOf(const QString& page) {
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../share/doc/yardwright/docs/" + page);
}

} // namespace

ManualWindow::ManualWindow(QWidget& editor) : QWidget(&editor, Qt::Window), view(new ManualView) {
    setWindowTitle(tr("Yardwright manual"));
    view->setAccessibleName(windowTitle());
    auto* buttons = new QHBoxLayout;
    const auto add = [&](const QString& text, const auto& act) {
        auto* button = new QPushButton(text);
        connect(button, &QPushButton::clicked, view, act);
        buttons->addWidget(button);
        return button;
    };
    QPushButton* back = add(tr("&Back"), &ManualView::backward);
    back->setEnabled(false);
    connect(view, &ManualView::backwardAvailable, back, &QWidget::setEnabled);
    add(tr("&Contents"), [this] { view->setSource(QUrl::fromLocalFile(fileOf("README.md"))); });
    buttons->addStretch();
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(buttons);
    layout->addWidget(view);
    resize(QSize(720, 900).boundedTo(editor.screen()->availableSize() * 0.9));
}

void ManualWindow::showPage(QWidget& editor, const QString& page) {
    if (!QFileInfo::exists(fileOf(page))) {
        QMessageBox::information(&editor, tr("Yardwright manual"),
                                 tr("The manual has not been installed: there is no %1").arg(fileOf(page)));
        return;
    }
    auto* window = editor.findChild<ManualWindow*>();
    if (window == nullptr) {
        window = new ManualWindow(editor);
    }
    window->show();
    window->view->setSource(QUrl::fromLocalFile(fileOf(page)));
    window->view->setFocus();
    window->raise();
    window->activateWindow();
}

} // namespace yardwright
