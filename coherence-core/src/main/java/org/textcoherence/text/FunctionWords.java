package org.textcoherence.text;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The commonest words of English and of other languages in Latin script. A word that is common on
 * both sides, such as "in", "was" or "to", is on neither.
 */
final class FunctionWords {
  private static final Set<String> ENGLISH =
      Set.of(
          """
          the and that with this from it its they them their there these those which who what when
          where why how have has were been being would could should can not but you your she his him
          our or if than then into about after before because while does did said each only more
          other some such any very out up between"""
              .split("\\s+"));

  private FunctionWords() {}

  static boolean isEnglish(String lowerCaseWord) {
    return ENGLISH.contains(lowerCaseWord);
  }

  static List<String> otherLanguagesOf(String lowerCaseWord) {
    return Others.LANGUAGES_BY_WORD.getOrDefault(lowerCaseWord, List.of());
  }

  /** A class of its own, so that the table is built only when a text is in doubt. */
  private static final class Others {
    private static final Map<String, List<String>> LANGUAGES_BY_WORD =
        index(
            """
            French: le la les un une des du de et est sont que qui dans sur avec pas ne il elle ils
              elles nous vous je ce cette ces au aux mais ou où été était à en se sa ses leur par
              pour très ont y;
            German: der die das den dem des ein eine einen einem einer und ist sind nicht mit von zu
              zum zur auf für im sich er sie es wir ich auch aber wird werden wurde nach bei aus dass
              oder wie noch über haben sehr dann;
            Spanish: el la los las un una de del y que en es por para con se su sus al lo como
              más pero fue está están muy este esta también ella era hay;
            Portuguese: o os um uma de da dos das e que em é são por para com não se seu sua ao na
              nas nos mais mas foi está muito ele ela também;
            Italian: il lo la gli le un una uno di del della dei delle e è che per con non si sono
              nel nella al alla da più ma anche questo questa ha hanno era molto suo sua;
            Dutch: de het een en van dat die niet op te zijn voor met aan er maar om ook als bij naar
              uit wordt werd deze dit hij zij ze ik wij heeft hebben nog door;
            Swedish: och att det som en ett är på av för med den inte har de om han hon jag vi var
              från till sig kan;
            Danish or Norwegian: og det som en et er på af av til med den ikke har de om han hun jeg
              vi var fra sig seg kan å ble blev;
            Polish: w z na się nie jest że o jak ale po od za przez dla są był była było tego ten
              oraz który która jego jej bardzo;
            Czech or Slovak: se na je v že s z o ale jako ako pro po od za jsou sú byl byla bylo bol
              jeho její který která také sa ve;
            Romanian: și şi în de la cu un o este sunt pe care nu din pentru mai că să se lui fost au
              el ea;
            Croatian or Serbian: je u se na da su za od koji koja kao ali iz će bio bila nije sa što;
            Catalan: el la els les un una de del que en és són per amb es al més però va aquest molt;
            Finnish: ja ei se että oli ovat hän mutta kun myös tai joka sen kuin niin ole tämä hänen
              ne siellä sitten;
            Hungarian: az és hogy nem egy van volt meg de ez azt már csak még vagy nagyon;
            Turkish: ve bir bu da de için ile çok daha olarak gibi ama sonra ne değil kadar olan;
            Indonesian or Malay: yang dan di ke dari ini itu dengan untuk tidak adalah pada dalam
              akan juga saya mereka dia ada sangat;
            Tagalog: ang ng mga sa na ay si ni ito siya hindi ako para kanyang;
            Swahili: na ya wa kwa ni za katika la kuwa hii cha kama lakini sana;
            Latin: et est non cum ut sed quod qui quae sunt ab esse enim atque autem etiam eius""");

    private Others() {}

    private static Map<String, List<String>> index(String table) {
      Map<String, List<String>> index = new HashMap<>();
      for (String entry : table.split(";\\s*", -1)) {
        String[] languageAndWords = entry.split(": ", 2);
        for (String word : languageAndWords[1].split("\\s+", -1)) {
          index.computeIfAbsent(word, unused -> new ArrayList<>()).add(languageAndWords[0]);
        }
      }
      return index;
    }
  }
}
