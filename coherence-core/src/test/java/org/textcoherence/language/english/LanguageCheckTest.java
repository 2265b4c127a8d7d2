package org.textcoherence.language.english;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.textcoherence.text.Words;

class LanguageCheckTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          French | Le train est parti à midi. Les voyageurs ont dormi pendant le trajet.
          French | LE TRAIN EST PARTI. LES VOYAGEURS ONT DORMI.
          German | Der Zug fuhr am Mittag ab. Die Reisenden schliefen auf der Fahrt.
          Spanish | El tren salió a mediodía. Los viajeros durmieron durante el viaje y la noche.
          Dutch | De trein vertrok om twaalf uur. Het was in de winter en hij had haast.
          Italian | Il treno è partito a mezzogiorno. I viaggiatori hanno dormito per ore.
          Portuguese | O comboio partiu ao meio-dia. Os viajantes não dormiram na viagem.
          Swedish | Tåget gick vid tolv och det var fullt. Resenärerna sov på vägen.
          Polish | Pociąg odjechał w południe. Podróżni nie spali, ale patrzyli na pola.
          Indonesian | Kereta itu berangkat pada siang hari. Mereka tidur di dalam kereta.
          letters | Tàu khởi hành lúc trưa. Hành khách ngủ suốt chuyến đi.
          Cyrillic | Поезд ушёл в полдень. Пассажиры спали всю дорогу.
          Han | 火车中午出发。乘客一路都在睡觉。
          Arabic | غادر القطار عند الظهر. نام الركاب طوال الطريق.
          """)
  void namesWhatTheTextLooksLike(String evidence, String text) {
    assertThat(LanguageCheck.whyNot(Words.parse(text)).orElseThrow())
        .contains("not English", evidence);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "12 34. 56!",
        "Remove cover. Clean filter. Replace cover.",
        "Pt c/o chest pain. ECG normal. Troponin neg. Discharged home.",
        "ENGINE STALLED AT 900 FT. PILOT ATTEMPTED RESTART. NO INJURIES.",
        "Set x = y. Compute z from w. Return v o u.",
        "Set w to z. Add o to v. Print s, u, w, z, e, y.",
        "Kinase p38α binds IκBα. TNF-α levels rose 5 µM per hour.",
        "Juan de la Cruz met Ludwig van der Waal in Los Angeles. Cruz left El Paso.",
        "Zoë serves crème brûlée. Her café is in São Paulo.",
        "Her son won a war medal. Men die in war. A hat hides a den.",
        "She said \"je ne sais pas ce que vous voulez\" and left. The clerk shrugged.",
        "The sign read «Посторонним вход воспрещён». It kept the tourists out."
      })
  void passesEnglishOfAnyKind(String text) {
    assertThat(LanguageCheck.whyNot(Words.parse(text))).isEmpty();
  }
}
