#include "ui/window/export/export_actions.h"

#include "ui/explain/number_text.h"
#include "ui/explain/prose_text.h"
#include "ui/export/companions.h"
#include "ui/files/atomic_write.h"
#include "ui/files/import/read_table.h"
#include "ui/files/output_check.h"
#include "ui/files/read_file.h"
#include "ui/lessons/course.h"
#include "ui/lessons/lesson_file.h"
#include "ui/lessons/slides.h"
#include "ui/models/frame_display.h"
#include "ui/models/registry.h"
#include "ui/report/predictions.h"
#include "ui/report/report.h"
#include "ui/scene/session.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/style.h"
#include "ui/window/export/homework_dialog.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QInputDialog>
#include <QMenu>
#include <QMessageBox>
#include <QProgressDialog>
#include <QPushButton>

namespace halfplane {
namespace {

using Kind = Export::Kind;
using Tab = ExportDialog::Tab;

/// "C=0.5" has an extension too, but not the format's.
bool hasFormat(const QString& path, const QString& format) {
    return QFileInfo(path).suffix().toLower() == format;
}

} // namespace

ExportActions::ExportActions(Session& session, QWidget& plot)
    : QObject(&plot), session_(session), plot_(plot) {
    const auto opening = [this](Tab tab) { return [this, tab] { openDialog(tab); }; };
    addAction(tr("Export a &Picture…"), opening(Tab::Picture), Qt::CTRL | Qt::Key_E);
    addAction(tr("Export a &Grid of Steps…"), opening(Tab::Steps));
    addAction(tr("Export an Ani&mation…"), opening(Tab::Animation));
    addAction(tr("Export a &Worked Solution…"), opening(Tab::Solution));
    addAction(tr("Export &Homework…"), [this] { openHomework(); });
    addAction(tr("Export a Lesson as S&lides…"), [this] { chooseLesson(); });
    addAction(tr("Quic&k Export"), [this] { exportQuickly(); }, Qt::CTRL | Qt::SHIFT | Qt::Key_E);
    addAction(tr("&Copy the Plot"), [this] { copyPlot(); }, QKeySequence::Copy);
    addAction({}, [] {})->setSeparator(true);

    addNumbers(tr("Chart Data as CSV…"), Kind::ChartData, "csv", "-chart");
    addNumbers(tr("Steps So Far as CSV…"), Kind::Trace, "csv", "-steps");
    addNumbers(tr("Model as JSON…"), Kind::Model, "json", "-model");
    for (const Presenter* presenter : presenters()) {
        for (const ModelFormat& own : reportOf(ModelSetup{std::string(presenter->kind.id)}).modelFormats()) {
            addNumbers(tr("%1…").arg(own.title), Kind::Model, own.extension, {});
        }
    }
    const auto chooseRows = [this] {
        session_.player().pause();
        chooseFileToOpen(window(), tr("All files (*)"), [this](const QString& path) { predict(path); });
    };
    numbers_.emplace_back(addAction(tr("Predict a File's Rows…"), chooseRows), QString());
    connect(&session.player(), &Player::frameChanged, this, &ExportActions::followRun);
    followRun();
}

QAction* ExportActions::addAction(const QString& text, const std::function<void()>& slot,
                                  const QKeySequence& key) {
    auto* action = new QAction(text, this);
    action->setShortcut(key);
    connect(action, &QAction::triggered, this, slot);
    actions_ << action;
    return action;
}

void ExportActions::addNumbers(const QString& text, Kind kind, const QString& format, const QString& ending) {
    const auto choose = [=, this] {
        session_.player().pause();
        askPath(window(), {kind}, session_.scene().name + ending, format,
                [this, kind](const QString& path) { save({kind}, path); });
    };
    numbers_.emplace_back(addAction(text, choose), kind == Kind::Model ? format : QString());
}

void ExportActions::followRun() {
    const Frame& frame = *session_.player().frame();
    const QStringList modelFormats = Export::formatsOf(Kind::Model, frame.scene.model);
    for (const auto& [action, format] : numbers_) {
        action->setEnabled(frame.model && (format.isEmpty() || modelFormats.contains(format)));
    }
}

void ExportActions::addActionsTo(QMenu& menu) const {
    menu.addActions(actions_);
}

void ExportActions::openDialog(Tab tab) {
    session_.player().pause();
    auto* dialog = new ExportDialog(session_, window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->showTab(tab);
    connect(dialog, &ExportDialog::copyAsked, this, [this, dialog] {
        dialog->accept();
        copy(dialog->request());
    });
    connect(dialog, &ExportDialog::saveAsked, this, [this, dialog] {
        const Export request = dialog->request();
        askPath(*dialog, request, dialog->baseName(), dialog->format(),
                [this, dialog, request](const QString& path) {
                    dialog->accept();
                    save(request, path);
                });
    });
    dialog->open();
}

void ExportActions::openHomework() {
    session_.player().pause();
    auto* dialog = new HomeworkDialog(session_.showing(), window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &HomeworkDialog::saveAsked, this, [this, dialog] {
        const QString format = dialog->format();
        chooseFileToSave(*dialog, tr("Export"), dialog->baseName(), {{format.toUpper(), format}},
                         [this, dialog, format](const QString& path, int /*type*/) {
                             dialog->accept();
                             saveHomework(dialog->homework(), path, format);
                         });
    });
    dialog->open();
}

void ExportActions::saveHomework(const Homework& homework, const QString& typed, const QString& format) {
    // The file dialog has asked only about the name that was typed.
    const bool agreed = hasFormat(typed, format) && !homework.split && QFileInfo::exists(typed);
    const QString path =
        agreed ? typed
               : unusedName(hasFormat(typed, format) ? typed : typed + '.' + format,
                            [&](const QString& name) { return !homework.existingFiles(name).isEmpty(); });
    run([this, homework, path, inputs = filesInUse()](const ExportProgress& progress) {
        homework.check(path, inputs);
        return [this, first = homework.pathsFor(path).first(), notes = homework.save(path, progress)] {
            announce(first, notes);
        };
    });
}

void ExportActions::chooseLesson() {
    session_.player().pause();
    if (const Course& course = Course::of(session_); course.active()) {
        askForSlides(course.lesson(), course.path());
        return;
    }
    const std::vector<Lesson> lessons = builtInLessons();
    QStringList titles;
    for (const Lesson& lesson : lessons) {
        titles << QString("%1. %2").arg(titles.size() + 1).arg(lesson.title.shown());
    }
    auto* dialog = new QInputDialog(&window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Export"));
    dialog->setLabelText(tr("Which lesson? For one of your own, open it first."));
    dialog->setOption(QInputDialog::UseListViewForComboBoxItems);
    dialog->setComboBoxItems(titles);
    dialog->resize(460, 520);
    connect(dialog, &QInputDialog::textValueSelected, this, [this, lessons, titles](const QString& title) {
        askForSlides(lessons.at(titles.indexOf(title)), {});
    });
    dialog->open();
}

void ExportActions::askForSlides(const Lesson& lesson, const QString& source) {
    askPath(window(), {}, lesson.title.shown(), "pdf", [=, this](const QString& path) {
        run([=, this, inputs = source.isEmpty() ? filesInUse() : filesInUse() << source](
                const ExportProgress& training) {
            OutputCheck(inputs).add(path);
            return [=, this, slides = std::make_shared<Slides>(lesson, Theme::light(), training)] {
                slides->drawCharts();
                run([=, this](const ExportProgress& progress) {
                    slides->save(path, progress);
                    return [=, this] { announce(path, {}); };
                });
            };
        });
    });
}

void ExportActions::announce(const QString& path, const QStringList& notes) const {
    showNotice(window(),
               sentences(QStringList{tr("Saved “%1”.").arg(QDir::toNativeSeparators(path))} + notes));
}

void ExportActions::exportQuickly() {
    const ExportDialog remembered(session_, window());
    const Export request = remembered.request();
    save(request, request.unusedPath(pathInUsualFolder(remembered.baseName(), remembered.format())));
}

void ExportActions::copyPlot() {
    copy({.picture = {.view = Picture::stagedView(session_.showing()),
                      .canvas = {2 * plot_.size(), 192, currentTheme()}},
          .keepsLevel = true});
}

void ExportActions::askPath(QWidget& parent, const Export& request, const QString& baseName,
                            const QString& format, const std::function<void(const QString&)>& chosen) {
    chooseFileToSave(parent, tr("Export"), baseName, {{format.toUpper(), format}},
                     [request, format, chosen](const QString& path, int /*type*/) {
                         const bool complete = hasFormat(path, format);
                         // The file dialog asks only about the name that was typed.
                         const bool agreed =
                             complete && request.writesNamedFile(path) && QFileInfo::exists(path);
                         chosen(agreed ? path : request.unusedPath(complete ? path : path + '.' + format));
                     });
}

void ExportActions::predict(const QString& path, const QString& encoding) {
    const Showing showing = session_.showing();
    if (!showing.frame->model) {
        return;
    }
    run([=, this](const ExportProgress& progress) -> std::function<void()> {
        progress.reach(tr("Reading the rows"));
        try {
            const auto rows = std::make_shared<const RowsToPredict>(readTable(readFile(path), encoding),
                                                                    showing.frame->scene.data);
            return [=, this] {
                askPath(window(), {Kind::Trace}, QFileInfo(path).completeBaseName() + "-predictions", "csv",
                        [=, this, source = path](const QString& chosen) {
                            savePredictions(rows, showing, source, chosen);
                        });
            };
        } catch (const EncodingError& error) {
            return [=, this] { askForEncoding(path, error); };
        } catch (const FileError& error) {
            throw FileError(inFile(path, error));
        }
    });
}

void ExportActions::askForEncoding(const QString& path, const EncodingError& error) {
    auto* box = new QMessageBox(QMessageBox::Question, tr("Which encoding is this file in?"),
                                inFile(path, error), QMessageBox::Cancel, &window());
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    const auto offer = [&](const QString& text, const QString& encoding) {
        connect(box->addButton(text.arg(encoding), QMessageBox::AcceptRole), &QPushButton::clicked, this,
                [=, this] { predict(path, encoding); });
    };
    offer(tr("Read as Chinese (%1)"), error.callsForGbk() ? "GBK" : "GB18030");
    offer(tr("Read as Western (%1)"), "windows-1252");
    box->open();
}

void ExportActions::savePredictions(const std::shared_ptr<const RowsToPredict>& rows, const Showing& showing,
                                    const QString& source, const QString& path) {
    run([=, this, inputs = filesInUse() << source](const ExportProgress& progress) {
        OutputCheck(inputs).add(path);
        progress.reach(tr("Predicting"));
        const DecisionRule rule = shownRule(showing);
        const Predictions predictions(*showing.frame, rule, rows->inputs());
        progress.reach(tr("Predicting"));
        writeAtomically(path, [&](QIODevice& file) { rows->write(file, predictions); });

        QStringList notes{tr("Saved “%1”.").arg(QDir::toNativeSeparators(path))};
        if (showing.frame->status == Status::Running) {
            notes << tr("The predictions are those of the model at step %L1, which is still learning.")
                         .arg(showing.frame->step);
        }
        if (rule != showing.frame->rule) {
            notes << tr("They use the threshold %1.").arg(numberText(rule.level));
        }
        return [this, text = sentences(notes + rows->notes())] { showNotice(window(), text); };
    });
}

void ExportActions::save(const Export& request, const QString& path) {
    run([this, request, path, frame = session_.player().frame(), inputs = filesInUse(),
         saving = request.saving(session_.showing(), path)](const ExportProgress& progress) {
        request.check(*frame, path, inputs);
        return [this, path, notes = saving(progress)] { announce(path, notes); };
    });
}

void ExportActions::copy(const Export& request) {
    run([this, imaging = request.imaging(session_.showing())](const ExportProgress& progress) {
        return [this, image = imaging(progress)] {
            QGuiApplication::clipboard()->setImage(image);
            showNotice(window(), tr("Copied the picture."));
        };
    });
}

void ExportActions::run(const std::function<std::function<void()>(const ExportProgress&)>& work) {
    if (progress_) {
        showNotice(window(), tr("Another export is still at work."));
        return;
    }
    progress_ = new QProgressDialog({}, tr("Cancel"), 0, 0, &window());
    progress_->setWindowTitle(tr("Export"));
    progress_->setMinimumDuration(400);
    progress_->setAutoReset(false);
    progress_->setValue(0); // starts the wait before it appears
    connect(
        progress_, &QProgressDialog::canceled, this,
        [this] {
            job_.cancel();
            std::exchange(progress_, nullptr)->deleteLater();
        },
        Qt::SingleShotConnection);

    const auto report = [this](const QString& activity, int done, int total) {
        QMetaObject::invokeMethod(this, [=, this] {
            if (progress_) {
                progress_->setLabelText(activity);
                progress_->setMaximum(total);
                progress_->setValue(done);
            }
        });
    };
    job_.start(
        [this, work, report](const std::stop_token& stop) -> std::function<void()> {
            try {
                return work({stop, report});
            } catch (const std::bad_alloc&) {
                return [this] { showError(window(), tr("There is not enough memory for this export.")); };
            } catch (const std::exception& error) { // that of a cancelled export is never delivered
                return [this, message = QString::fromUtf8(error.what())] { showError(window(), message); };
            }
        },
        [this](const std::function<void()>& finish) {
            delete progress_;
            finish();
        });
}

QWidget& ExportActions::window() const {
    return *plot_.window();
}

} // namespace halfplane
