<!-- Each class of the theme. -->
<script>
  import '@parlour/core/theme.css';
</script>

<div class="pl-page" style="padding: 1rem">
  <p>
    Text on the page, and <span class="pl-error">an error</span>.<span class="pl-unseen">
      This is only spoken.
    </span>
  </p>
  <div class="pl-felt" style="padding: 1rem">
    <p>Text on felt <button class="pl-button primary">Deal</button></p>
    <div class="pl-panel" style="display: flex; flex-wrap: wrap; gap: 0.5rem; padding: 1rem">
      <input class="pl-input" aria-label="Name" value="North" />
      <button class="pl-button primary">Primary</button><button class="pl-button">Plain</button><button
        class="pl-button quiet"
      >
        Quiet
      </button><button class="pl-button" aria-pressed="true">Pressed</button><button
        class="pl-button"
        disabled
      >
        Disabled
      </button>
    </div>
  </div>
</div>
