<p style="padding: 0 1rem">To win at Nim, leave a multiple of four.</p>
