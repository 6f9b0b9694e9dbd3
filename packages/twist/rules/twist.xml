<?xml version="1.0" encoding="utf-8"?>
<RuleTypes xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance">
  <DmRuleTypeSet type="Guess">
    <Rules>
      <DmRule name="TooShort" priority="1000" haltAfterThen="true" cond="this._GuessText.Length &lt; 3">
        <ThenStmts>
          <DmCdStmt xsi:type="Assignment" left="this._IsCorrect" right="false" />
          <DmCdStmt xsi:type="ExprStmt" expr="this.Reject(&quot;Too short&quot;)" />
        </ThenStmts>
      </DmRule>
      <DmRule name="WrongLetters" priority="990" haltAfterThen="true" cond="!this._Game.HasLetters(this._GuessText)">
        <ThenStmts>
          <DmCdStmt xsi:type="Assignment" left="this._IsCorrect" right="false" />
          <DmCdStmt xsi:type="ExprStmt" expr="this.Reject(&quot;Not in these letters&quot;)" />
        </ThenStmts>
      </DmRule>
      <DmRule name="AlreadyGuessed" priority="980" haltAfterThen="true" cond="this._Game.GuessesMade.Contains(this._GuessText)">
        <ThenStmts>
          <DmCdStmt xsi:type="Assignment" left="this._IsCorrect" right="false" />
          <DmCdStmt xsi:type="ExprStmt" expr="this.Reject(&quot;Already found&quot;)" />
        </ThenStmts>
      </DmRule>
      <DmRule name="InDictionary" priority="970" haltAfterElse="true" cond="DictUtil.IsWord(this._GuessText)">
        <ThenStmts>
          <DmCdStmt xsi:type="Assignment" left="this._IsCorrect" right="true" />
          <DmCdStmt xsi:type="ExprStmt" expr="this._Game.GuessesMade.Add(this._GuessText)" />
        </ThenStmts>
        <ElseStmts>
          <DmCdStmt xsi:type="Assignment" left="this._IsCorrect" right="false" />
          <DmCdStmt xsi:type="ExprStmt" expr="this.Reject(&quot;Not in the dictionary&quot;)" />
        </ElseStmts>
      </DmRule>
      <DmRule name="ThreeLetters" cond="this._GuessText.Length == 3">
        <ThenStmts>
          <DmCdStmt xsi:type="Assignment" left="this._Points" right="10" />
        </ThenStmts>
      </DmRule>
      <DmRule name="FourLetters" cond="this._GuessText.Length == 4">
        <ThenStmts>
          <DmCdStmt xsi:type="Assignment" left="this._Points" right="15" />
        </ThenStmts>
      </DmRule>
      <DmRule name="FiveLetters" cond="this._GuessText.Length == 5">
        <ThenStmts>
          <DmCdStmt xsi:type="Assignment" left="this._Points" right="20" />
        </ThenStmts>
      </DmRule>
      <DmRule name="LongWord" cond="this._GuessText.Length &gt; 5 &amp;&amp; this._GuessText.Length &lt; this._Game._Size">
        <ThenStmts>
          <DmCdStmt xsi:type="Assignment" left="this._Points" right="25" />
        </ThenStmts>
      </DmRule>
      <DmRule name="AnotherFullWord" cond="this._GuessText.Length == this._Game._Size &amp;&amp; this._GuessText != this._Game._Word">
        <ThenStmts>
          <DmCdStmt xsi:type="Assignment" left="this._Points" right="25" />
          <DmCdStmt xsi:type="Assignment" left="this._Game._Passed" right="true" />
        </ThenStmts>
      </DmRule>
      <DmRule name="ScrambledWord" cond="this._GuessText == this._Game._Word">
        <ThenStmts>
          <DmCdStmt xsi:type="Assignment" left="this._Points" right="40" />
          <DmCdStmt xsi:type="Assignment" left="this._Game._Passed" right="true" />
        </ThenStmts>
      </DmRule>
      <DmRule name="AddPoints" priority="-100" cond="this._IsCorrect">
        <ThenStmts>
          <DmCdStmt xsi:type="Assignment" left="this._Game._Score" right="this._Game._Score + this._Points" />
        </ThenStmts>
      </DmRule>
    </Rules>
  </DmRuleTypeSet>
  <DmRuleTypeSet type="Game">
    <Rules>
      <DmRule name="EasyWord" priority="1000" cond="this._Word == null &amp;&amp; this._RoundsPlayed &lt; 3">
        <ThenStmts>
          <DmCdStmt xsi:type="Assignment" left="this._Word" right="DictUtil.FindGuessWord(this._Size, Level.One)" />
          <DmCdStmt xsi:type="Assignment" left="this._Scramble" right="DictUtil.Scramble(this._Word)" />
          <DmCdStmt xsi:type="ExprStmt" expr="this._GuessesMade.Clear()" />
          <DmCdStmt xsi:type="Assignment" left="this._TimeLeft" right="TimeSpan.FromSeconds(30)" />
          <DmCdStmt xsi:type="Assignment" left="this._Passed" right="false" />
          <DmCdStmt xsi:type="Assignment" left="this._Blanks" right="Level.Two" />
        </ThenStmts>
      </DmRule>
      <DmRule name="AnyWord" priority="990" cond="this._Word == null &amp;&amp; this._RoundsPlayed &gt;= 3">
        <ThenStmts>
          <DmCdStmt xsi:type="Assignment" left="this._Word" right="DictUtil.FindGuessWord(this._Size, Level.All)" />
          <DmCdStmt xsi:type="Assignment" left="this._Scramble" right="DictUtil.Scramble(this._Word)" />
          <DmCdStmt xsi:type="ExprStmt" expr="this._GuessesMade.Clear()" />
          <DmCdStmt xsi:type="Assignment" left="this._TimeLeft" right="TimeSpan.FromSeconds(30)" />
          <DmCdStmt xsi:type="Assignment" left="this._Passed" right="false" />
          <DmCdStmt xsi:type="Assignment" left="this._Blanks" right="Level.Two" />
        </ThenStmts>
      </DmRule>
      <DmRule name="NextRound" priority="800" cond="this._TimeLeft.TotalSeconds == 0 &amp;&amp; this._Passed">
        <ThenStmts>
          <DmCdStmt xsi:type="Assignment" left="this._RoundsPlayed" right="this._RoundsPlayed + 1" />
          <DmCdStmt xsi:type="Assignment" left="this._Word" right="null" />
        </ThenStmts>
      </DmRule>
      <DmRule name="GameOver" priority="790" cond="this._TimeLeft.TotalSeconds == 0 &amp;&amp; !this._Passed">
        <ThenStmts>
          <DmCdStmt xsi:type="Assignment" left="this._ShowWord" right="true" />
          <DmCdStmt xsi:type="Assignment" left="this._IsOver" right="true" />
        </ThenStmts>
      </DmRule>
    </Rules>
  </DmRuleTypeSet>
  <DmRuleTypeSet type="Hint">
    <Rules>
      <DmRule name="NoHintsLeft" priority="1000" haltAfterThen="true" cond="this._Game._HintsTaken &gt;= 3">
        <ThenStmts>
          <DmCdStmt xsi:type="ExprStmt" expr="this.Reject(&quot;No more hints in this round&quot;)" />
        </ThenStmts>
      </DmRule>
      <DmRule name="HintPrice" cond="true">
        <ThenStmts>
          <DmCdStmt xsi:type="Assignment" left="this._Game._Score" right="Math.Max(0, this._Game._Score - 5)" />
        </ThenStmts>
      </DmRule>
    </Rules>
  </DmRuleTypeSet>
</RuleTypes>
