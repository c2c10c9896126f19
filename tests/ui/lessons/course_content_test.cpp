#include "tests/support/test.h"
#include "ui/files/read_file.h"
#include "ui/lessons/lesson_file.h"

#include <QXmlStreamReader>

#include <algorithm>
#include <map>

using namespace halfplane;

namespace {

QStringList chineseOfTheLessons() {
    QStringList texts;
    for (const Lesson& lesson : builtInLessons()) {
        texts << lesson.chapter.zh << lesson.title.zh << lesson.recap.zh;
        for (const LessonPage& page : lesson.pages) {
            for (const LessonText& text : textsOf(page)) {
                texts << text.zh;
            }
        }
    }
    return texts;
}

QStringList chineseOfTheProgram() {
    QXmlStreamReader catalogue(readFile(HALFPLANE_SOURCE_DIR "/resources/translations/halfplane_zh_CN.ts"));
    QStringList texts;
    while (!catalogue.atEnd()) {
        if (catalogue.readNext() == QXmlStreamReader::StartElement && catalogue.name() == u"translation") {
            texts << catalogue.readElementText(QXmlStreamReader::IncludeChildElements);
        }
    }
    return texts;
}

std::vector<Prediction> questionsWithChoices() {
    std::vector<Prediction> questions;
    for (const Lesson& lesson : builtInLessons()) {
        for (const LessonPage& page : lesson.pages) {
            if (page.prediction && !page.prediction->typed()) {
                questions.push_back(*page.prediction);
            }
        }
    }
    return questions;
}

/// How many choices are shorter than the right one, less how many are longer.
int lengthRankOfAnswer(const Prediction& question, const QString LessonText::* language) {
    const qsizetype length = (question.choices[question.answer].*language).size();
    int rank = 0;
    for (const LessonText& choice : question.choices) {
        const qsizetype other = (choice.*language).size();
        rank += static_cast<int>(other < length) - static_cast<int>(other > length);
    }
    return rank;
}

} // namespace

class CourseContentTest : public QObject {
    Q_OBJECT

private slots:
    void everyLessonAsksForANumberAndEndsWithARecap() {
        for (const Lesson& lesson : builtInLessons()) {
            int numbers = 0;
            for (const LessonPage& page : lesson.pages) {
                if (page.prediction && page.prediction->typed()) {
                    QVERIFY2(!page.prediction->fact.isEmpty(), qPrintable(page.title.en));
                    ++numbers;
                }
            }
            QVERIFY2(numbers > 0, qPrintable(lesson.id));
            QVERIFY2(!lesson.recap.en.isEmpty() && !lesson.recap.zh.isEmpty(), qPrintable(lesson.id));
        }
    }

    void neitherPlaceNorLengthTellsTheRightChoice() {
        const std::vector<Prediction> questions = questionsWithChoices();
        const double most = 0.4 * static_cast<double>(questions.size()); // a third, by chance
        for (int place = 0; place < 3; ++place) {
            QCOMPARE_LE(static_cast<double>(std::ranges::count(questions, place, &Prediction::answer)), most);
        }
        for (const auto language : {&LessonText::en, &LessonText::zh}) {
            const auto rank = [&](const Prediction& question) {
                return lengthRankOfAnswer(question, language);
            };
            for (const int shortestOrLongestOfThree : {-2, 2}) {
                QCOMPARE_LE(
                    static_cast<double>(std::ranges::count(questions, shortestOrLongestOfThree, rank)), most);
            }
        }
    }

    void theChineseHasOneTermForEachThing() {
        const std::map<QString, QString> preferred{
            {"原始问题", "原问题"}, {"正例", "正类"}, {"反例", "负类"},        {"违背", "违反"},
            {"样本点", "样本"},     {"均衡", "平衡"}, {"残影", "虚影"},        {"点击", "单击"},
            {"隐藏层", "隐层"},     {"剪辑", "截断"}, {"陷住", "陷入局部极小"}};
        const QStringList program = chineseOfTheProgram();
        QCOMPARE_GT(program.size(), 1000);
        for (QString text : program + chineseOfTheLessons()) {
            text.remove("真正例").remove("假正例"); // The books' names for the axes of a ROC curve.
            for (const auto& [variant, term] : preferred) {
                QVERIFY2(!text.contains(variant), qPrintable("Write " + term + " in: " + text));
            }
        }
    }
};

HALFPLANE_TEST(CourseContentTest);
#include "course_content_test.moc"
