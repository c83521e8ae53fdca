// Asks for a place again, at a random moment so that those who wait do not all ask at once.
setTimeout(() => document.getElementById("retry").submit(), 15000 + Math.random() * 10000);
